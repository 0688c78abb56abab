//! Follows a name to its origin: the full path at which it is defined, or leaves the library.

use syn::{Item, ItemImpl, Type, UseTree, Visibility};

use crate::library::{Library, crate_of};

impl Library {
    /// Each public name of a module, and its origin.
    pub fn exports(&self, module: &str) -> Vec<(String, String)> {
        let mut exports = Vec::new();
        for item in self.items(module) {
            exports
                .extend(public_name(item).map(|name| (name.clone(), format!("{module}::{name}"))));
            if let Item::Use(item) = item
                && is_public(&item.vis)
            {
                for (name, path) in imports(&item.tree) {
                    let is_named = name != "*" && !path.ends_with("::self");
                    assert!(
                        is_named,
                        "in {module}, write `pub use {path}` without `*` or `self`"
                    );
                    exports.push((name, self.origin(module, &path)));
                }
            }
        }
        exports
    }

    /// There may be two, because a module and a function can share a name.
    pub fn definitions(&self, origin: &str) -> Vec<&Item> {
        let (module, name) = split_last(origin);
        let is_it = |item: &&Item| public_name(item).is_some_and(|found| found == name);
        self.items(module).iter().filter(is_it).collect()
    }

    /// The `impl` blocks for a type, or for a reference to it, in whichever module they are.
    pub fn impls(&self, origin: &str) -> impl Iterator<Item = &ItemImpl> {
        self.modules.iter().flat_map(move |(module, items)| {
            items.iter().filter_map(move |item| match item {
                Item::Impl(block) if self.origin(module, &path_of(&block.self_ty)?) == origin => {
                    Some(block)
                }
                _ => None,
            })
        })
    }

    fn items(&self, module: &str) -> &[Item] {
        self.modules.get(module).map_or(&[], Vec::as_slice)
    }

    /// The origin of `path`, as it is written in `module`.
    fn origin(&self, module: &str, path: &str) -> String {
        let full = match path.split_once("::") {
            Some(("crate", rest)) => format!("{}::{rest}", crate_of(module)),
            Some(("self", rest)) => return self.origin(module, rest),
            Some(("super", rest)) => return self.origin(split_last(module).0, rest),
            Some((first, _)) if !self.modules.contains_key(&format!("{module}::{first}")) => {
                path.to_owned()
            }
            _ => format!("{module}::{path}"),
        };
        let (module, name) = split_last(&full);
        let mut imported = self.items(module).iter().flat_map(|item| match item {
            Item::Use(item) => imports(&item.tree),
            _ => Vec::new(),
        });
        // `use name;` leads only to itself.
        match imported.find(|(alias, path)| alias == name && path != name) {
            Some((_, path)) if self.definitions(&full).is_empty() => self.origin(module, &path),
            _ => full,
        }
    }
}

pub fn is_public(vis: &Visibility) -> bool {
    matches!(vis, Visibility::Public(_))
}

fn public_name(item: &Item) -> Option<String> {
    let (vis, name) = match item {
        Item::Const(item) => (&item.vis, &item.ident),
        Item::Enum(item) => (&item.vis, &item.ident),
        Item::Fn(item) => (&item.vis, &item.sig.ident),
        Item::Mod(item) => (&item.vis, &item.ident),
        Item::Static(item) => (&item.vis, &item.ident),
        Item::Struct(item) => (&item.vis, &item.ident),
        Item::Trait(item) => (&item.vis, &item.ident),
        Item::Type(item) => (&item.vis, &item.ident),
        // A `Library` holds only the macros that are exported.
        Item::Macro(item) => return item.ident.as_ref().map(ToString::to_string),
        _ => return None,
    };
    is_public(vis).then(|| name.to_string())
}

/// Each name that a `use` brings in, and the path that it stands for.
fn imports(tree: &UseTree) -> Vec<(String, String)> {
    match tree {
        UseTree::Name(leaf) => vec![(leaf.ident.to_string(), leaf.ident.to_string())],
        UseTree::Rename(leaf) => vec![(leaf.rename.to_string(), leaf.ident.to_string())],
        UseTree::Glob(_) => vec![("*".into(), "*".into())],
        UseTree::Group(group) => group.items.iter().flat_map(imports).collect(),
        UseTree::Path(branch) => imports(&branch.tree)
            .into_iter()
            .map(|(name, rest)| (name, format!("{}::{rest}", branch.ident)))
            .collect(),
    }
}

fn path_of(ty: &Type) -> Option<String> {
    match ty {
        Type::Reference(reference) => path_of(&reference.elem),
        Type::Path(ty) => {
            let names = ty.path.segments.iter().map(|part| part.ident.to_string());
            Some(names.collect::<Vec<_>>().join("::"))
        }
        _ => None,
    }
}

fn split_last(path: &str) -> (&str, &str) {
    path.rsplit_once("::").unwrap_or(("", path))
}
