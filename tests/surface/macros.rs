//! Just enough macro expansion for the core's own macros.

use std::fs;

use proc_macro2::{Group, TokenStream, TokenTree};
use syn::{Ident, Item, ItemEnum, ItemMacro, parse_quote};

use crate::sources::text;

/// The items that a call of one of the crate's macros declares.
pub fn expand(item: Item) -> Vec<Item> {
    let Item::Macro(ItemMacro { ident: None, mac, .. }) = &item else { return vec![item] };
    let arguments = text(&mac.tokens);
    let name = mac.path.segments.last().unwrap().ident.to_string();
    let (file, type_name) = match &*name {
        // The catalogue's keys, which are private.
        "include" => return Vec::new(),
        "named_enum" => ("names/mod.rs", mac.parse_body::<ItemEnum>().unwrap().ident.to_string()),
        "number" => ("ids.rs", arguments.rsplit([' ', ']']).next().unwrap().into()),
        "deserialize_as_json" => ("json/mod.rs", arguments.split(',').next().unwrap().into()),
        _ => panic!("Teach this test what `{name}!` declares."),
    };
    let mut items = template(file, &name, &type_name);
    if let [Item::Enum(declared), ..] = &mut items[..] {
        // Their names in JSON come along as discriminants.
        declared.variants = mac.parse_body::<ItemEnum>().unwrap().variants;
    }
    items
}

/// The body of a macro's last rule, with `$type` filled in and its repetitions left empty.
fn template(file: &str, name: &str, type_name: &str) -> Vec<Item> {
    let source =
        fs::read_to_string(crate::repository().join("domimo-core/src").join(file)).unwrap();
    let rules = syn::parse_file(&source).unwrap().items.into_iter().find_map(|item| match item {
        Item::Macro(ItemMacro { ident: Some(ident), mac, .. }) if ident == name => Some(mac.tokens),
        _ => None,
    });
    let body = rules.unwrap().into_iter().filter(|token| token.to_string() != ";").last().unwrap();
    let body = fill(body.into(), type_name);
    let block: syn::Block = parse_quote!(#body);
    block.stmts.into_iter().map(|statement| parse_quote!(#statement)).collect()
}

fn fill(tokens: TokenStream, type_name: &str) -> TokenStream {
    let mut filled = TokenStream::new();
    let mut tokens = tokens.into_iter();
    while let Some(token) = tokens.next() {
        filled.extend([match token {
            TokenTree::Punct(mark) if mark.as_char() == '$' => match tokens.next().unwrap() {
                TokenTree::Ident(name) if name == "type" => {
                    Ident::new(type_name, name.span()).into()
                }
                TokenTree::Group(_) => {
                    tokens.find(|token| ["*", "+", "?"].contains(&&*token.to_string()));
                    continue;
                }
                other => other,
            },
            TokenTree::Group(group) => {
                Group::new(group.delimiter(), fill(group.stream(), type_name)).into()
            }
            other => other,
        }]);
    }
    filled
}
