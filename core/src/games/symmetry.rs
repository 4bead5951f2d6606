use super::board::Place;
use super::{Board, Point, Points};

/// A turn or reflection that maps a board onto itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry([u8; Point::COUNT]);

#[allow(dead_code, reason = "which are used depends on the features")]
impl Symmetry {
    pub(super) const IDENTITY: Self = {
        let (mut images, mut point) = ([0; Point::COUNT], 0);
        while point < Point::COUNT {
            images[point] = point as u8;
            point += 1;
        }
        Self(images)
    };

    /// The bits of `kind` swap left and right, top and bottom, and rows and columns. The solved tables
    /// depend on that order.
    pub(super) const fn of_slab(kind: usize, points: &[Place]) -> Self {
        let (mut symmetry, mut at) = (Self::IDENTITY, 0);
        while at < points.len() {
            let (name, across, down) = points[at];
            let across = if kind & 1 == 0 { across } else { 1000.0 - across };
            let down = if kind & 2 == 0 { down } else { 1000.0 - down };
            let (across, down) = if kind & 4 == 0 { (across, down) } else { (down, across) };
            let mut image = 0;
            while (points[image].1 - across).abs() + (points[image].2 - down).abs() > 1.0 {
                image += 1;
                assert!(image < points.len(), "the board's points do not have this symmetry");
            }
            symmetry.0[Point::named(name.as_bytes(), 0).index()] =
                Point::named(points[image].0.as_bytes(), 0).0;
            at += 1;
        }
        symmetry
    }

    /// Every symmetry of `board`, the identity first. Gates may break some of them: see `of_rules`.
    pub fn of(board: Board) -> &'static [Self] {
        board.description().symmetries()
    }

    /// The symmetry that undoes this one.
    pub fn inverse(&self) -> Self {
        let mut inverse = [0; Point::COUNT];
        for (point, &image) in (0..).zip(&self.0) {
            inverse[usize::from(image)] = point;
        }
        Self(inverse)
    }

    /// The image of a point.
    #[inline]
    pub fn point(&self, point: Point) -> Point {
        Point(self.0[point.index()])
    }

    /// The image of a set.
    #[inline]
    pub fn points(&self, points: Points) -> Points {
        points.map(|point| self.point(point)).collect()
    }
}
