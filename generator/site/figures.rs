//! Works out each figure with the core, and hands the result to its template to draw.

use minijinja::value::Serde;
use minijinja::{Value, context};
use nimbers_core::format::dollar_range;
use nimbers_core::{Class, Nimber};

use super::templates::Templates;
use crate::problem::suggestion;

pub struct Drawn {
    pub html: String,
    /// It stands between paragraphs, not inside a sentence.
    pub is_block: bool,
}

const FIGURES: [&str; 2] = ["classes", "columns"];

pub fn figure(templates: &Templates, name: &str, numbers: &[&str]) -> Result<Drawn, String> {
    let numbers: Vec<u64> = numbers
        .iter()
        .map(|word| word.parse().map_err(|_| format!("`{word}` is not a whole number")))
        .collect::<Result<_, _>>()?;
    let data = match name {
        "classes" => {
            context! { classes => Value::from_iter(Class::all().map(|class| context! { stones => class.stones(), range => dollar_range(class) })) }
        }
        "columns" => {
            context! { total => numbers.iter().copied().map(Nimber).sum::<Nimber>().0, heaps => Value::from(Serde(&numbers)) }
        }
        _ => return Err(format!("there is no figure `{name}`; {}", suggestion(name, &FIGURES))),
    };
    draw(templates, name, data)
}

pub fn toy(templates: &Templates, name: &str, _: &[&str]) -> Result<Drawn, String> {
    match name {
        "dollars" => draw(templates, name, context! {}),
        _ => Err(format!(
            "there is nothing called `{name}` to try; {}",
            suggestion(name, &["dollars"])
        )),
    }
}

fn draw(templates: &Templates, name: &str, data: Value) -> Result<Drawn, String> {
    let html = templates
        .render(&format!("figures/{name}.html"), data)
        .map_err(|problem| problem.to_string())?;
    Ok(Drawn { html, is_block: true })
}
