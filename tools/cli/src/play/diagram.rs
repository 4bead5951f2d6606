//! Where a board's points fall on a grid of characters.

use std::collections::BTreeMap;

use baghchal_app::{BoardScene, Spot};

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
    /// The nearest points stand about `step` rows apart, or twice as many columns.
    pub fn new(scene: &'a BoardScene, step: u16) -> Self {
        let per_unit = scene.spots.first().map_or(0.0, |spot| f32::from(step) / spot.size);
        let columns = scaled(scene.spots.iter().map(|spot| spot.x), 2.0 * per_unit);
        let rows = scaled(scene.spots.iter().map(|spot| spot.y), per_unit);
        let cells: Vec<Cell> = columns.zip(rows).collect();
        let (width, height) = cells.iter().fold((0, 0), |(w, h), &(x, y)| (w.max(x), h.max(y)));
        Self { scene, cells, width, height }
    }

    pub fn spots(&self) -> impl Iterator<Item = (&'a Spot, Cell)> {
        self.scene.spots.iter().zip(self.cells.iter().copied())
    }

    /// The two ends of each line.
    pub fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        let cell = |index: i32| self.cells[index as usize];
        self.scene.links.iter().map(move |link| (cell(link.start), cell(link.end)))
    }

    /// Each letter, under the lowest point that has it.
    pub fn column_names(&self) -> impl Iterator<Item = (u16, &'a str)> {
        let lowest: BTreeMap<&str, u16> =
            self.spots().map(|(spot, (column, _))| (&spot.name[..1], column)).collect();
        lowest.into_iter().map(|(name, column)| (column, name))
    }

    /// The number beside each point, by row.
    pub fn row_names(&self) -> impl Iterator<Item = (u16, &'a str)> {
        self.spots().map(|(spot, (_, row))| (row, &spot.name[1..]))
    }
}

/// `places` in cells from the least of them. They are rounded from the middle, to keep a board's symmetry.
fn scaled(places: impl Iterator<Item = f32> + Clone, per_unit: f32) -> impl Iterator<Item = u16> {
    let least = places.clone().fold(f32::MAX, f32::min);
    let middle = places.clone().fold(f32::MIN, f32::max).midpoint(least);
    let cell = move |place: f32| ((place - middle) * per_unit).round();
    places.map(move |place| (cell(place) - cell(least)) as u16)
}
