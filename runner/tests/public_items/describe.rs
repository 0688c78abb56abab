//! What follows an item's path in each of its lines, such as ` struct { x }` and `.x usize`.
//!
//! One more variant, field or required method breaks a `match`, a literal or an `impl`. So the
//! item's own line names them all, and an addition counts as a change.

use syn::punctuated::Punctuated;
use syn::visit_mut::VisitMut;
use syn::{
    Attribute, Data, DeriveInput, Field, Fields, ImplItem, Item, ItemImpl, ItemTrait, Path, Token,
    TraitItem, Type, parse_quote,
};

use crate::names::is_public;
use crate::spelling::{SelfIs, bounds, braces, generics, signature, sorted, text};

pub fn item(item: &Item) -> Vec<String> {
    let ending = match item {
        Item::Struct(item) => return data(item.clone().into()),
        Item::Enum(item) => return data(item.clone().into()),
        Item::Trait(item) => return contract(item),
        Item::Fn(item) => signature(&item.sig),
        Item::Const(item) => format!("const {}", text(&item.ty)),
        Item::Static(item) => format!("static {}", text(&item.ty)),
        Item::Type(item) => format!("type{} = {}", generics(&item.generics), text(&item.ty)),
        Item::Macro(_) => "macro".into(),
        Item::Mod(_) => "mod".into(),
        _ => unreachable!("no other item has a public name"),
    };
    vec![format!(" {ending}")]
}

pub fn implementation(block: &ItemImpl) -> Vec<String> {
    let mut block = block.clone();
    SelfIs((*block.self_ty).clone()).visit_item_impl_mut(&mut block);
    let (head, ty) = (generics(&block.generics), text(&block.self_ty));
    if let Some((name, _)) = &block.trait_ {
        // The trait settles everything else. Only its last name is kept, as in a derive.
        let types = block.items.iter().filter_map(|item| match item {
            ImplItem::Type(item) => Some(format!(", {} = {}", item.ident, text(&item.ty))),
            _ => None,
        });
        let (name, types) = (text(name.segments.last()), sorted(types).concat());
        return vec![format!(" impl{head} {name} for {ty}{types}")];
    }
    let context = match head.as_str() {
        "" => String::new(),
        _ => format!(" in impl{head} {ty}"),
    };
    let members = block.items.iter().filter_map(|item| match item {
        ImplItem::Fn(item) if is_public(&item.vis) => Some(format!(
            "::{} {}{context}",
            item.sig.ident,
            signature(&item.sig)
        )),
        ImplItem::Const(item) if is_public(&item.vis) => Some(format!(
            "::{} const {}{context}",
            item.ident,
            text(&item.ty)
        )),
        _ => None,
    });
    members.collect()
}

/// A struct or an enum.
fn data(mut item: DeriveInput) -> Vec<String> {
    let (name, (_, arguments, _)) = (&item.ident, item.generics.split_for_impl());
    let own: Type = parse_quote!(#name #arguments);
    let (head, ty) = (generics(&item.generics), text(&own));
    SelfIs(own).visit_derive_input_mut(&mut item);
    let derived = derives(&item.attrs).map(|name| format!(" impl{head} {name} for {ty}"));
    let mut lines: Vec<_> = derived.collect();
    match &item.data {
        Data::Struct(data) => {
            let members = data.fields.members().map(text);
            let public = members
                .zip(&data.fields)
                .filter(|(_, field)| is_public(&field.vis));
            let mut names = Vec::new();
            for (name, field) in public {
                lines.push(format!(".{name} {}", text(&field.ty)));
                names.push(name);
            }
            lines.push(match data.fields {
                Fields::Unit => format!(" struct{head}"),
                _ if names.len() < data.fields.len() => format!(" struct{head} {{ .. }}"),
                _ => format!(" struct{head} {}", braces(&sorted(names))),
            });
        }
        Data::Enum(data) => {
            // They keep their order, on which `as` and a derived `Ord` depend.
            let names: Vec<_> = data.variants.iter().map(|v| text(&v.ident)).collect();
            lines.push(format!(" enum{head} {}", braces(&names)));
            for variant in &data.variants {
                lines.push(format!(
                    "::{} variant{}",
                    variant.ident,
                    payload(&variant.fields)
                ));
            }
        }
        Data::Union(_) => unreachable!("a union is not listed"),
    }
    lines
}

fn payload(fields: &Fields) -> String {
    let each = fields.iter().map(|Field { ident, ty, .. }| match ident {
        Some(name) => format!("{name}: {}", text(ty)),
        None => text(ty),
    });
    match fields {
        Fields::Named(_) => format!(" {}", braces(&sorted(each))),
        Fields::Unnamed(_) => format!("({})", each.collect::<Vec<_>>().join(", ")),
        Fields::Unit => String::new(),
    }
}

fn contract(item: &ItemTrait) -> Vec<String> {
    let (mut lines, mut required) = (Vec::new(), Vec::new());
    for member in &item.items {
        let (name, ending, has_default) = match member {
            TraitItem::Fn(f) => (&f.sig.ident, signature(&f.sig), f.default.is_some()),
            TraitItem::Const(c) => (
                &c.ident,
                format!("const {}", text(&c.ty)),
                c.default.is_some(),
            ),
            TraitItem::Type(t) => (&t.ident, format!("type{}", bounds(&t.bounds)), false),
            _ => continue,
        };
        lines.push(format!("::{name} {ending}"));
        required.extend((!has_default).then(|| name.to_string()));
    }
    let head = generics(&item.generics) + &bounds(&item.supertraits);
    lines.push(format!(" trait{head} {}", braces(&sorted(required))));
    lines
}

fn derives(attrs: &[Attribute]) -> impl Iterator<Item = String> {
    let list = Punctuated::<Path, Token![,]>::parse_terminated;
    attrs
        .iter()
        .filter(|attr| attr.path().is_ident("derive"))
        .flat_map(move |attr| attr.parse_args_with(list).unwrap())
        .map(|path| text(path.segments.last()))
}
