//! Where a board's points fall on a grid of characters.

use baghchal_core::app::{BoardScene, Spot};

/// A column and a row, from the diagram's top left.
pub type Cell = (u16, u16);

pub struct Diagram<'a> {
    scene: &'a BoardScene,
    cells: Vec<Cell>,
    /// From the first column of points to the last.
    pub width: u16,
    /// From the first row of points to the last.
    pub height: u16,
}

impl<'a> Diagram<'a> {
    /// `size` gives the width and the height of a board with so many gaps between its rows.
    pub fn new(scene: &'a BoardScene, size: impl Fn(u16) -> (u16, u16)) -> Self {
        let rows = scene.spots.chunk_by(|a, b| row_name(a) == row_name(b)).count();
        let (width, height) = size(rows.max(2) as u16 - 1);
        let columns = spread(scene.spots.iter().map(|spot| spot.x), width);
        let rows = spread(scene.spots.iter().map(|spot| spot.y), height);
        Self { scene, cells: columns.zip(rows).collect(), width, height }
    }

    pub fn spots(&self) -> impl Iterator<Item = (&'a Spot, Cell)> {
        self.scene.spots.iter().zip(self.cells.iter().copied())
    }

    /// The two ends of each line.
    pub fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let cell = |index: i32| self.cells[index as usize];
        self.scene.links.iter().map(move |link| (cell(link.start), cell(link.end)))
    }

    /// The letter under each point of the bottom row, by column.
    pub fn column_names(&self) -> impl Iterator<Item = (u16, &'a str)> {
        let bottom = self.spots().filter(|(_, (_, row))| *row == self.height);
        bottom.map(|(spot, (column, _))| (column, &spot.name[..1]))
    }

    /// The number beside each point, by row.
    pub fn row_names(&self) -> impl Iterator<Item = (u16, &'a str)> {
        self.spots().map(|(spot, (_, row))| (row, row_name(spot)))
    }
}

fn row_name(spot: &Spot) -> &str {
    &spot.name[1..]
}

/// Scales `places` so that the least is 0 and the greatest is `length`.
fn spread(places: impl Iterator<Item = f32> + Clone, length: u16) -> impl Iterator<Item = u16> {
    let least = places.clone().fold(f32::MAX, f32::min);
    let most = places.clone().fold(f32::MIN, f32::max);
    places.map(move |place| ((place - least) / (most - least) * f32::from(length)).round() as u16)
}
