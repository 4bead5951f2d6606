//! Numbers the boards of a rule set: first by where the tigers stand, up to symmetry, then by the prey.

use std::sync::OnceLock;

use crate::rules::{GameKind, Point, Points, Rules, Symmetry};

const CHOOSE: [[u32; Point::COUNT + 2]; Point::COUNT + 1] = {
    let mut table = [[0; Point::COUNT + 2]; Point::COUNT + 1];
    let mut n = 0;
    while n <= Point::COUNT {
        table[n][0] = 1;
        let mut k = 1;
        while k <= n {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The ways to choose `k` of `n` points.
#[inline]
pub const fn choose(n: usize, k: usize) -> usize {
    CHOOSE[n][k] as usize
}

/// The bits that [`RANKS`] covers. A table for all 32 would not stay in a processor's nearest cache.
const TABLED_BITS: usize = 25;

/// For each group of seven bits, by how many are set below it and by its value: what it adds to a
/// [`rank`], and from bit 26 on, how many it has set.
static RANKS: [[[u32; 128]; 22]; 4] = {
    let mut table = [[[0; 128]; 22]; 4];
    let mut at = 0;
    while at < 4 * 22 * 128 {
        let (group, below, bits) = (at / (22 * 128), at / 128 % 22, at % 128);
        let (mut bit, mut nth) = (0, below);
        while bit < 7 && 7 * group + bit < TABLED_BITS && below <= 7 * group {
            if bits >> bit & 1 == 1 {
                nth += 1;
                table[group][below][bits] += CHOOSE[7 * group + bit][nth] + (1 << 26);
            }
            bit += 1;
        }
        at += 1;
    }
    table
};

/// How many smaller numbers have as many bits set.
#[inline]
pub fn rank(set: u32) -> usize {
    let groups = RANKS.iter().zip([0, 7, 14, 21]);
    let sum = groups.fold(0, |sum, (ranks, shift)| {
        sum + ranks[(sum >> 26) as usize][(set >> shift) as usize & 127]
    });
    let higher = Points::from_mask(set >> TABLED_BITS << TABLED_BITS).zip(1..);
    higher.fold(sum as usize & ((1 << 26) - 1), |rank, (bit, nth)| {
        rank + choose(bit.index(), (sum >> 26) as usize + nth)
    })
}

/// Every number of `n` bits with `k` of them set, in the order of [`rank`].
pub fn subsets(n: usize, k: usize) -> impl Iterator<Item = u32> {
    let mut next = ((1_u64 << k) - 1) as u32;
    (0..choose(n, k)).map(move |_| {
        let set = next;
        let carried = set.wrapping_add(set & set.wrapping_neg());
        next = carried | ((set ^ carried) >> 2).wrapping_shr(set.trailing_zeros());
        set
    })
}

/// `set` with the bits of `holes` cut out.
#[inline]
pub fn squeeze(mut set: u32, mut holes: u32) -> u32 {
    while holes != 0 {
        let below = (holes - 1) & !holes;
        set = set & below | (set >> 1) & !below;
        holes = (holes & (holes - 1)) >> 1;
    }
    set
}

/// Undoes [`squeeze`].
#[inline]
pub fn spread(set: u32, holes: u32) -> u32 {
    Points::from_mask(holes).fold(set, |set, hole| {
        let below = (1 << hole.index()) - 1;
        set & below | (set & !below) << 1
    })
}

/// A board's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardId {
    /// The tigers' points, up to symmetry.
    pub class: usize,
    /// The prey, a bit for each slot that holds no tiger.
    pub prey: u32,
}

/// The numbering for one board, number of tigers and set of gates.
///
/// Points are renumbered as *slots*, orbit by orbit and the smallest orbits first, so that a symmetry
/// keeps low slots low.
#[derive(Debug)]
pub struct Index {
    slots: Vec<Point>,
    symmetries: Vec<Symmetry>,
    /// For each symmetry and each byte of a bitboard, the slots that the byte's subsets go to.
    images: Vec<[[u32; 256]; 4]>,
    classes: Vec<u32>,
    /// By class: whether the tigers stand symmetrically.
    mirrored: Vec<bool>,
    /// By the rank of the tigers' points: their class, and a symmetry that takes them to it.
    homes: Vec<(u16, u8)>,
}

impl Index {
    /// The numbering for `rules`.
    pub fn new(rules: &Rules) -> Self {
        let symmetries: Vec<Symmetry> = Symmetry::of_rules(rules).copied().collect();
        let mut slots: Vec<Point> = rules.board().points().collect();
        slots.sort_by_cached_key(|&point| {
            let orbit: Points = symmetries.iter().map(|symmetry| symmetry.point(point)).collect();
            (orbit.len(), orbit.min_by_key(|point| point.index()))
        });
        let images = symmetries.iter().map(|symmetry| byte_images(symmetry, &slots)).collect();
        let (classes, mirrored, homes) = Default::default();
        let mut index = Self { slots, symmetries, images, classes, mirrored, homes };
        index.sort_into_classes(rules);
        index
    }

    /// The numbering for a game with every option at its default.
    pub fn of_game(kind: GameKind) -> &'static Self {
        static ALL: [OnceLock<Index>; GameKind::ALL.len()] = [const { OnceLock::new() }; _];
        ALL[kind as usize].get_or_init(|| Self::new(&Rules::new(kind)))
    }

    fn sort_into_classes(&mut self, rules: &Rules) {
        let tigers = usize::from(rules.tigers());
        let span = rules.board().points().bits().ilog2() as usize + 1;
        self.homes = vec![(u16::MAX, 0); choose(span, tigers)];
        let inverses: Vec<Symmetry> = self.symmetries.iter().map(Symmetry::inverse).collect();
        for slots in subsets(self.slots.len(), tigers) {
            let points = self.points(slots);
            if self.homes[rank(points.bits())].0 == u16::MAX {
                for (symmetry, inverse) in inverses.iter().enumerate().rev() {
                    self.homes[rank(inverse.points(points).bits())] =
                        (self.classes.len() as u16, symmetry as u8);
                }
                self.classes.push(slots);
                self.mirrored
                    .push(inverses[1..].iter().any(|other| other.points(points) == points));
            }
        }
    }

    /// The point of each slot.
    pub fn slots(&self) -> &[Point] {
        &self.slots
    }

    /// How many points hold no tiger, and so how many bits a [`BoardId`]'s prey have.
    #[inline]
    pub fn free_points(&self) -> usize {
        self.slots.len() - self.classes[0].count_ones() as usize
    }

    /// The symmetries of the rules, the identity first.
    pub fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries
    }

    /// The tigers' slots in each class.
    pub fn classes(&self) -> &[u32] {
        &self.classes
    }

    /// The points of a set of slots.
    pub fn points(&self, slots: u32) -> Points {
        Points::from_mask(slots).map(|slot| self.slots[slot.index()]).collect()
    }

    /// The slots that the symmetry with this number takes `points` to.
    #[inline]
    pub fn image(&self, symmetry: usize, points: Points) -> u32 {
        let bytes = self.images[symmetry].iter().zip(points.bits().to_le_bytes());
        bytes.fold(0, |slots, (images, byte)| slots | images[usize::from(byte)])
    }

    /// The class of `tigers`, and the number of a symmetry that takes them to its slots.
    #[inline]
    pub fn home(&self, tigers: Points) -> (usize, usize) {
        let (class, symmetry) = self.homes[rank(tigers.bits())];
        (class.into(), symmetry.into())
    }

    /// The numbers of a board. Where the tigers stand symmetrically, mirror images may differ.
    #[inline]
    pub fn board_id(&self, tigers: Points, prey: Points) -> BoardId {
        let (class, symmetry) = self.home(tigers);
        BoardId { class, prey: squeeze(self.image(symmetry, prey), self.classes[class]) }
    }

    /// The numbers that a board shares with all its mirror images, and a symmetry that leads to them.
    #[inline]
    pub fn canonical_id(&self, tigers: Points, prey: Points) -> (BoardId, &Symmetry) {
        let (class, mut symmetry) = self.home(tigers);
        if self.mirrored[class] {
            let images = |&at: &usize| (self.image(at, tigers), self.image(at, prey));
            symmetry = (0..self.symmetries.len()).min_by_key(images).unwrap_or_default();
        }
        let prey = squeeze(self.image(symmetry, prey), self.classes[class]);
        (BoardId { class, prey }, &self.symmetries[symmetry])
    }

    /// The tigers and the prey of the board with these numbers.
    pub fn board(&self, id: BoardId) -> (Points, Points) {
        let tigers = self.classes[id.class];
        (self.points(tigers), self.points(spread(id.prey, tigers)))
    }
}

fn byte_images(symmetry: &Symmetry, slots: &[Point]) -> [[u32; 256]; 4] {
    let mut bytes = [[0; 256]; 4];
    let inverse = symmetry.inverse();
    for (slot, &image) in slots.iter().enumerate() {
        let bit = inverse.point(image).index();
        for (subset, images) in bytes[bit / 8].iter_mut().enumerate() {
            *images |= (subset as u32 >> (bit % 8) & 1) << slot;
        }
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::GameKind;

    #[test]
    fn subsets_of_the_largest_board_come_in_the_order_of_their_ranks() {
        for size in [0, 1, 3, 29, 32] {
            let ranks = subsets(Point::COUNT, size).map(rank);
            assert!(ranks.eq(0..choose(Point::COUNT, size)), "{size}");
        }
    }

    #[test]
    fn mirror_images_share_their_numbers_and_the_numbers_lead_back_to_one() {
        let mut rng = fastrand::Rng::with_seed(1);
        for rules in GameKind::ALL.iter().map(|&kind| Rules::new(kind)) {
            let index = Index::new(&rules);
            for class in 0..index.classes().len() {
                let prey = rng.u32(..1 << index.free_points());
                let (tigers, prey) = index.board(BoardId { class, prey });
                let (least, symmetry) = index.canonical_id(tigers, prey);
                assert_eq!(index.board(least), (symmetry.points(tigers), symmetry.points(prey)));
                for image in index.symmetries() {
                    assert_eq!(
                        index.canonical_id(image.points(tigers), image.points(prey)).0,
                        least
                    );
                }
            }
        }
    }
}
