//! Imports run one way, down the layers.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::Visit;
use syn::{ItemUse, UseTree, Visibility};

/// From the top down. A module may use those of later rows.
const LAYERS: [&[&str]; 8] = [
    &["", "internals"],
    &["app", "cli"],
    &["render"],
    &["check"],
    &["input"],
    &["files"],
    &["shutdown", "wording"],
    &["solver"],
];

type Name = Vec<String>;

#[derive(Default)]
struct Module {
    name: Name,
    uses: Vec<Name>,
    /// What it only hands on. Using that is using the module where it is defined.
    exports: Vec<Name>,
}

impl Module {
    fn absolute(&self, path: &[String]) -> Name {
        let climbs = path.iter().take_while(|segment| *segment == "super").count();
        let (base, rest) = match path[0].as_str() {
            "crate" => (0, 1),
            "self" => (self.name.len(), 1),
            _ => (self.name.len() - climbs, climbs),
        };
        self.name[..base].iter().chain(&path[rest..]).filter(|segment| *segment != "self").cloned().collect()
    }
}

fn leaves(tree: &UseTree, above: &[String]) -> Vec<Name> {
    let below = |segment: &syn::Ident| [above, &[segment.to_string()]].concat();
    match tree {
        UseTree::Path(path) => leaves(&path.tree, &below(&path.ident)),
        UseTree::Name(leaf) => vec![below(&leaf.ident)],
        UseTree::Rename(leaf) => vec![below(&leaf.ident)],
        UseTree::Glob(_) => vec![above.to_vec()],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| leaves(tree, above)).collect(),
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let paths: Vec<Name> = leaves(&item.tree, &[]).iter().map(|path| self.absolute(path)).collect();
        if matches!(item.vis, Visibility::Inherited) { &mut self.uses } else { &mut self.exports }
            .extend(paths);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments: Name = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        if segments.len() > 1 && ["crate", "super"].contains(&segments[0].as_str()) {
            self.uses.push(self.absolute(&segments));
        }
        syn::visit::visit_path(self, path);
    }

    /// The only modules with a body in place are unit tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

fn read_modules(folder: &Path, name: &[String], modules: &mut BTreeMap<Name, Module>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
        let name =
            if ["mod", "lib"].contains(&stem.as_str()) { name.to_vec() } else { [name, &[stem]].concat() };
        if path.is_dir() {
            read_modules(&path, &name, modules);
        } else {
            let mut module = Module { name: name.clone(), ..Module::default() };
            module.visit_file(&syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap());
            modules.insert(name, module);
        }
    }
}

/// The module that defines what `path` names.
fn home_of<'a>(path: &[String], modules: &'a BTreeMap<Name, Module>) -> &'a Name {
    let module = (0..=path.len()).rev().find_map(|length| modules.get(&path[..length])).unwrap();
    let item = path.get(module.name.len());
    let exported = module.exports.iter().find(|export| export.last() == item && *export != path);
    exported.map_or(&module.name, |export| home_of(export, modules))
}

/// Each module's name, and the names of the others that it uses.
fn imports() -> BTreeMap<String, BTreeSet<String>> {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    let of_module = |module: &Module| {
        let homes =
            module.uses.iter().map(|path| home_of(path, &modules)).filter(|home| **home != module.name);
        (module.name.join("::"), homes.map(|home| home.join("::")).collect())
    };
    modules.values().map(of_module).collect()
}

#[test]
fn no_layer_uses_one_above_or_beside_it() {
    let layer_of = |module: &str| module.split("::").next().unwrap().to_owned();
    let row_of = |layer: &str| LAYERS.iter().position(|row| row.contains(&layer)).unwrap();
    let imports = imports();
    assert!(imports["app::pipes::maps"].contains("app::pipes::open_map"));
    assert!(imports["cli::solve"].contains("solver::part"));
    for (module, used) in
        imports.iter().flat_map(|(module, uses)| uses.iter().map(move |used| (module, used)))
    {
        let (from, to) = (layer_of(module), layer_of(used));
        let is_allowed = from == to || row_of(&from) < row_of(&to);
        assert!(is_allowed, "{module} uses {used}");
    }
}
