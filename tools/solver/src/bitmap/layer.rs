use std::ops::Index;

use memmap2::MmapMut;
use rayon::prelude::*;

use super::Space;

/// The cells of every class, for one side to move and one number of prey in hand. They start as zeros.
pub(crate) struct Layer {
    memory: MmapMut,
    /// Where each class starts, and where the last ends.
    starts: Vec<usize>,
}

impl Layer {
    pub fn new(space: &Space) -> Self {
        let mut starts = vec![0];
        for class in &space.classes {
            starts.push(starts[starts.len() - 1] + class.cells());
        }
        let memory = MmapMut::map_anon(space.layer_bytes() as usize).expect("memory was checked");
        // Moves jump all over a layer, and with small pages most of the time goes to finding them.
        #[cfg(target_os = "linux")]
        memory.advise(memmap2::Advice::HugePage).ok();
        Self { memory, starts }
    }

    /// The cells of each class, to be changed in parallel.
    pub fn classes_mut(&mut self) -> impl IndexedParallelIterator<Item = &mut [u64]> {
        let mut rest: &mut [u64] = bytemuck::cast_slice_mut(&mut self.memory);
        let split = |ends: &[usize]| rest.split_off_mut(..ends[1] - ends[0]).unwrap_or_default();
        self.starts.windows(2).map(split).collect::<Vec<_>>().into_par_iter()
    }
}

impl Index<usize> for Layer {
    type Output = [u64];

    fn index(&self, class: usize) -> &[u64] {
        &bytemuck::cast_slice(&self.memory)[self.starts[class]..self.starts[class + 1]]
    }
}
