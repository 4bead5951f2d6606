//! A disk in memory that can fail any operation, and lose in a power cut whatever was not synced.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use crate::model::store::Disk;

#[derive(Clone, Default)]
pub struct FaultyDisk(Arc<Mutex<State>>);

#[derive(Clone, Default)]
pub struct State {
    /// Each file's contents as read, and as last synced.
    files: Vec<(Vec<u8>, Vec<u8>)>,
    names: BTreeMap<String, usize>,
    synced_names: BTreeMap<String, usize>,
    /// How many operations that change the disk have been tried.
    pub changes: usize,
    /// Which of them fail, and how.
    pub faults: Option<(std::ops::Range<usize>, ErrorKind)>,
}

fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
}

impl FaultyDisk {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// A sound copy of the disk after the app has died. Contents and names may each have reached it
    /// or not, beyond what was synced.
    pub fn after_crash(&self, keeps_contents: bool, keeps_names: bool) -> Self {
        let mut state = State { faults: None, ..self.state().clone() };
        if !keeps_contents {
            state.files.iter_mut().for_each(|(now, synced)| now.clone_from(synced));
        }
        if !keeps_names {
            state.names = state.synced_names.clone();
        }
        Self(Arc::new(Mutex::new(state)))
    }

    pub fn names(&self) -> Vec<String> {
        self.state().names.keys().cloned().collect()
    }
}

impl State {
    fn change(&mut self) -> io::Result<()> {
        self.changes += 1;
        match &self.faults {
            Some((which, kind)) if which.contains(&(self.changes - 1)) => Err((*kind).into()),
            _ => Ok(()),
        }
    }

    fn find(&self, name: &str) -> io::Result<usize> {
        self.names.get(name).copied().ok_or(ErrorKind::NotFound.into())
    }
}

impl Disk for FaultyDisk {
    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let state = self.state();
        Ok(state.files[state.find(name)?].0.clone())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let inside = self.names().into_iter().filter(|name| folder_of(name) == folder);
        Ok(inside.map(|name| name.rsplit('/').next().unwrap().to_owned()).collect())
    }

    fn create_folder(&mut self, _: &str) -> io::Result<()> {
        self.state().change()
    }

    /// A write that fails is cut short half way.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        let outcome = state.change();
        let file = state.find(name).unwrap_or(state.files.len());
        if file == state.files.len() {
            state.files.push(Default::default());
            state.names.insert(name.to_owned(), file);
        }
        state.files[file].0 =
            bytes[..if outcome.is_ok() { bytes.len() } else { bytes.len() / 2 }].to_vec();
        outcome
    }

    fn sync_file(&mut self, name: &str) -> io::Result<()> {
        let mut state = self.state();
        state.change()?;
        let file = state.find(name)?;
        state.files[file].1 = state.files[file].0.clone();
        Ok(())
    }

    fn sync_folder(&mut self, folder: &str) -> io::Result<()> {
        let state = &mut *self.state();
        state.change()?;
        state.synced_names.retain(|name, _| folder_of(name) != folder);
        let inside = state.names.iter().filter(|(name, _)| folder_of(name) == folder);
        state.synced_names.extend(inside.map(|(name, file)| (name.clone(), *file)));
        Ok(())
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let mut state = self.state();
        state.change()?;
        let file = state.names.remove(from).ok_or(ErrorKind::NotFound)?;
        state.names.insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let mut state = self.state();
        state.change()?;
        state.names.remove(name).map(drop).ok_or(ErrorKind::NotFound.into())
    }
}
