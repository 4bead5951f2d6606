use super::{Board, Geometry, Point, Points, Symmetry};

/// A point's name, and how far across and down it lies on a slab 1,000 units square.
pub(super) type Place = (&'static str, f64, f64);

/// Which turns and reflections of the slab map a board onto itself.
#[derive(Clone, Copy, Debug)]
pub(super) enum Symmetries {
    /// Left and right may be swapped.
    Mirror = 2,
    /// All eight of a square.
    Square = 8,
}

/// A board's points, lines and symmetries, with the tables that follow from them at compile time.
#[derive(Debug)]
pub struct BoardDescription {
    pub(super) name: &'static str,
    pub(super) geometry: Geometry,
    pub(super) lines: &'static [&'static str],
    places: [(f64, f64); Point::COUNT],
    symmetries: [Symmetry; Symmetries::Square as usize],
    symmetry_count: usize,
    spacing: f64,
}

impl BoardDescription {
    /// Each text of `lines` holds lines apart by one space, and each line names its points in order.
    pub(super) const fn new(
        name: &'static str,
        points: &[Place],
        lines: &'static [&'static str],
        symmetries: Symmetries,
    ) -> Self {
        let mut board = Self {
            name,
            geometry: Geometry::from_lines(lines),
            lines,
            places: [(0.0, 0.0); Point::COUNT],
            symmetries: [Symmetry::IDENTITY; Symmetries::Square as usize],
            symmetry_count: symmetries as usize,
            spacing: spacing(points),
        };
        let (mut at, mut placed) = (0, 0);
        while at < points.len() {
            let (name, across, down) = points[at];
            let point = Point::named(name.as_bytes(), 0);
            board.places[point.index()] = (across, down);
            placed |= point.bit();
            at += 1;
        }
        assert!(placed == board.geometry.points, "the points and the lines name different points");
        let mut kind = 0;
        while kind < board.symmetry_count {
            board.symmetries[kind] = Symmetry::of_slab(kind, points);
            kind += 1;
        }
        board
    }

    pub(super) fn symmetries(&self) -> &[Symmetry] {
        &self.symmetries[..self.symmetry_count]
    }
}

const fn spacing(points: &[Place]) -> f64 {
    let (mut least, mut pair) = (f64::MAX, 0);
    while pair < points.len() * points.len() {
        let (a, b) = (pair / points.len(), pair % points.len());
        if a != b {
            let (across, down) = (points[a].1 - points[b].1, points[a].2 - points[b].2);
            least = least.min(across.abs().max(down.abs()));
        }
        pair += 1;
    }
    least
}

impl Board {
    /// Every point of the board.
    #[inline]
    pub fn points(self) -> Points {
        Points(Geometry::of(self).points)
    }

    /// The points of each row that has any, from the top. A row iterates from the left.
    pub fn rows(self) -> impl Iterator<Item = Points> + Clone {
        let row = move |row: u8| self.points().filter(|point| point.row() == row).collect();
        (0..Point::ROWS).map(row).filter(|row: &Points| !row.is_empty())
    }

    /// Each line, as its points in order. It may be drawn with a bow, and still counts as straight.
    pub fn lines(self) -> impl Iterator<Item = Vec<Point>> {
        let lines = self.description().lines.iter().flat_map(|text| text.split(' '));
        lines.map(|line| line.as_bytes().chunks(2).map(|name| Point::named(name, 0)).collect())
    }

    /// How far across and down `point` is drawn, on a square whose side is 1,000.
    pub fn place(self, point: Point) -> (f64, f64) {
        self.description().places[point.index()]
    }

    /// The side of the largest square that each point can have to itself, in the same units.
    pub fn spacing(self) -> f64 {
        self.description().spacing
    }

    /// The points one step from `point` along a line.
    #[inline]
    pub fn neighbours(self, point: Point) -> Points {
        Points(Geometry::of(self).neighbours[point.index()])
    }

    /// The point that a jump from `from` to `to` passes over, if one straight line joins the three.
    #[inline]
    pub fn between(self, from: Point, to: Point) -> Option<Point> {
        Points(Geometry::of(self).between[from.index()][to.index()]).next()
    }
}
