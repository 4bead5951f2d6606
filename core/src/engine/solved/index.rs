//! Numbers the boards of a rule set: first by where the tigers stand, up to symmetry, then by the prey.

use crate::rules::{Point, Points, Rules, Symmetry};

const CHOOSE: [[u32; 27]; 26] = {
    let mut table = [[0; 27]; 26];
    let mut n = 0;
    while n < 26 {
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

/// For each group of seven bits, by how many are set below it and by its value: what it adds to a
/// [`rank`], and from bit 26 on, how many it has set.
static RANKS: [[[u32; 128]; 22]; 4] = {
    let mut table = [[[0; 128]; 22]; 4];
    let mut at = 0;
    while at < 4 * 22 * 128 {
        let (group, below, bits) = (at / (22 * 128), at / 128 % 22, at % 128);
        let (mut bit, mut nth) = (0, below);
        while bit < 7 && 7 * group + bit < 25 && below <= 7 * group {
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
    sum as usize & ((1 << 26) - 1)
}

/// Every number of `n` bits with `k` of them set, in the order of [`rank`].
pub fn subsets(n: usize, k: usize) -> impl Iterator<Item = u32> {
    let mut next = (1_u32 << k) - 1;
    (0..choose(n, k)).map(move |_| {
        let set = next;
        let carried = set + (set & set.wrapping_neg());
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
    Points::from_bits(holes).fold(set, |set, hole| {
        let below = (1 << hole.index()) - 1;
        set & below | (set & !below) << 1
    })
}

/// A board's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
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
    /// For each symmetry and row, the slots that the row's subsets go to.
    images: Vec<[[u32; 32]; 5]>,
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
        let images = symmetries.iter().map(|symmetry| row_images(symmetry, &slots)).collect();
        let (classes, mirrored, homes) = Default::default();
        let mut index = Self { slots, symmetries, images, classes, mirrored, homes };
        index.sort_into_classes(rules);
        index
    }

    fn sort_into_classes(&mut self, rules: &Rules) {
        let tigers = usize::from(rules.tigers());
        self.homes = vec![(u16::MAX, 0); choose(25, tigers)];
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
        Points::from_bits(slots).map(|slot| self.slots[slot.index()]).collect()
    }

    /// The slots that the symmetry with this number takes `points` to.
    #[inline]
    pub fn image(&self, symmetry: usize, points: Points) -> u32 {
        let rows = self.images[symmetry].iter().zip([0, 5, 10, 15, 20]);
        rows.fold(0, |slots, (row, shift)| slots | row[(points.bits() >> shift) as usize & 31])
    }

    /// The class of `tigers`, and the number of a symmetry that takes them to its slots.
    #[inline]
    pub fn home(&self, tigers: Points) -> (usize, usize) {
        let (class, symmetry) = self.homes[rank(tigers.bits())];
        (class.into(), symmetry.into())
    }

    /// The numbers of a board. Where the tigers stand symmetrically, mirror images may differ.
    #[inline]
    pub fn spot(&self, tigers: Points, prey: Points) -> Spot {
        let (class, symmetry) = self.home(tigers);
        Spot { class, prey: squeeze(self.image(symmetry, prey), self.classes[class]) }
    }

    /// The numbers that a board shares with all its mirror images, and a symmetry that leads to them.
    #[inline]
    pub fn least_spot(&self, tigers: Points, prey: Points) -> (Spot, &Symmetry) {
        let (class, mut symmetry) = self.home(tigers);
        if self.mirrored[class] {
            let images = |&at: &usize| (self.image(at, tigers), self.image(at, prey));
            symmetry = (0..self.symmetries.len()).min_by_key(images).unwrap_or_default();
        }
        let prey = squeeze(self.image(symmetry, prey), self.classes[class]);
        (Spot { class, prey }, &self.symmetries[symmetry])
    }

    /// The tigers and the prey of the board with these numbers.
    pub fn board(&self, spot: Spot) -> (Points, Points) {
        let tigers = self.classes[spot.class];
        (self.points(tigers), self.points(spread(spot.prey, tigers)))
    }
}

fn row_images(symmetry: &Symmetry, slots: &[Point]) -> [[u32; 32]; 5] {
    let mut rows = [[0; 32]; 5];
    let inverse = symmetry.inverse();
    for (slot, &image) in slots.iter().enumerate() {
        let point = inverse.point(image);
        for (subset, images) in rows[usize::from(point.row())].iter_mut().enumerate() {
            *images |= (subset as u32 >> point.column() & 1) << slot;
        }
    }
    rows
}
