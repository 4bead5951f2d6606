//! Generates the browser shell's types from the API.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{TS, TypeVisitor};

use crate::{Event, Picture, Update};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/site/api.d.ts");

#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + ?Sized + 'static>(&mut self) {
        if T::output_path().is_some() && self.seen.insert(TypeId::of::<T>()) {
            self.by_name.insert(T::name(), T::decl());
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_browsers_types_are_those_of_the_api() {
    let mut all = Declarations::default();
    all.visit::<Event>();
    all.visit::<Update>();
    all.visit::<Picture>();
    let mut text = "// Generated from app/src/api, which explains each type, by `cargo test -p baghchal-app`.\n".to_owned();
    for declaration in all.by_name.values() {
        let code = declaration.lines().filter(|line| !line.trim_start().starts_with(['/', '*']));
        text += &format!("export {}\n", code.collect::<String>());
    }
    if !std::fs::read_to_string(FILE).is_ok_and(|old| old.lines().eq(text.lines())) {
        std::fs::write(FILE, text).unwrap();
        panic!("web/site/api.d.ts was out of date, and has been rewritten: commit it");
    }
}
