//! LaTeX as students type it, turned into the signs that it would print.

use std::borrow::Cow;

const COMMANDS: &[(&[&str], &str)] = &[
    (&["equiv"], "≡"),
    (&["ne", "neq"], "≠"),
    (&["not", "neg", "lnot"], "¬"),
    (&["in"], "∈"),
    (&["notin"], "∉"),
    (&["mid", "vert", "lvert", "rvert"], "|"),
    (&["nmid"], "∤"),
    (&["vdots"], "⋮"),
    (&["mod", "bmod", "pmod"], " mod "),
    (&["le", "leq", "leqslant"], "≤"),
    (&["ge", "geq", "geqslant"], "≥"),
    (&["lt"], "<"),
    (&["gt"], ">"),
    (&["cdot", "times", "ast", "star"], "*"),
    (&["div"], "÷"),
    (&["oplus", "bigoplus"], "⊕"),
    (&["dots", "ldots", "cdots"], "…"),
    (&["to", "rightarrow", "longrightarrow", "Rightarrow", "implies", "mapsto"], "→"),
    (&["iff", "Leftrightarrow", "Longleftrightarrow"], "⇔"),
    (&["cup", "lor", "vee"], "∨"),
    (&["land", "wedge"], "∧"),
    (&["setminus"], "∖"),
    (&["emptyset", "varnothing"], "∅"),
    (&["forall"], "∀"),
    (&["{"], "{"),
    (&["}"], "}"),
    (&["%"], "%"),
    (&["\\"], "\n"),
    // These change only how the rest looks.
    (&["(", ")", "[", "]", ",", ";", ":", "!", " ", "quad", "qquad", "left", "right", "displaystyle"], " "),
    (&["text", "textbf", "textit", "mathrm", "mathbf", "mathbb", "mathcal", "operatorname", "boxed"], " "),
];

/// A command that is not known stays as it is, so the answer is not read.
pub fn printed(text: &str) -> Cow<'_, str> {
    if !text.contains(['\\', '$']) {
        return Cow::Borrowed(text);
    }
    let mut printed = String::with_capacity(text.len());
    // What each open brace closes with. Braces print nothing, but those of an exponent hold it together.
    let mut closers = Vec::new();
    let mut rest = text;
    while let Some(sign) = rest.chars().next() {
        rest = &rest[sign.len_utf8()..];
        match sign {
            '$' => {}
            '{' if printed.ends_with('^') => {
                printed.push('(');
                closers.push(")");
            }
            '{' => closers.push(" "),
            '}' => printed.push_str(closers.pop().unwrap_or("}")),
            '\\' => match command(rest) {
                Some((signs, after)) => {
                    printed.push_str(signs);
                    rest = after;
                }
                None => printed.push(sign),
            },
            _ => printed.push(sign),
        }
    }
    Cow::Owned(printed)
}

/// `text` follows a backslash. A command is a run of letters, or any one sign.
fn command(text: &str) -> Option<(&'static str, &str)> {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let (name, rest) = text.split_at_checked(letters.max(1))?;
    COMMANDS.iter().find(|(names, _)| names.contains(&name)).map(|&(_, signs)| (signs, rest))
}
