//! The message files in `locales/`. Each folder is a language, named by its code.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use include_dir::{Dir, include_dir};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let mut languages: Vec<Language> = FILES.dirs().map(Language::of).collect();
    languages.sort_by_key(|language| (language.code != "en", language.code));
    languages
});

pub struct Language {
    pub code: &'static str,
    folder: &'static Dir<'static>,
    /// Parsed when first needed, so that one question on the command line pays for one language.
    bundle: OnceLock<FluentBundle<FluentResource>>,
    page_words: OnceLock<BTreeMap<&'static str, String>>,
}

impl std::fmt::Debug for Language {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(self.code)
    }
}

/// Renders a message: `say!(language, "move-one", take = 3)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.render($id, &[$((stringify!($name), &$value as &dyn $crate::text::language::Argument)),*])
    };
}
pub(crate) use say;

/// A message with its arguments, to be rendered once the language is known.
#[derive(Clone, Debug)]
pub struct Phrase {
    id: &'static str,
    arguments: Vec<(&'static str, String)>,
    /// The arguments that are messages themselves.
    inner: Vec<(&'static str, Phrase)>,
}

/// Like `say!`, without the language.
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::language::Phrase::new($id, vec![$((stringify!($name), $value.to_string())),*])
    };
}
pub(crate) use phrase;

impl Phrase {
    pub fn new(id: &'static str, arguments: Vec<(&'static str, String)>) -> Self {
        Self { id, arguments, inner: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, inner: Self) -> Self {
        self.inner.push((name, inner));
        self
    }
}

/// Numbers go in as their digits, because Fluent's own are floats and round above 2^53.
pub trait Argument {
    fn push_to(&self, text: &mut String);
}

impl Argument for u64 {
    fn push_to(&self, text: &mut String) {
        text.push_str(itoa::Buffer::new().format(*self));
    }
}

impl Argument for String {
    fn push_to(&self, text: &mut String) {
        text.push_str(self);
    }
}

impl Argument for &String {
    fn push_to(&self, text: &mut String) {
        text.push_str(self);
    }
}

type Arguments<'a> = [(&'static str, &'a dyn Argument)];

impl Language {
    /// English first.
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    pub fn with_code(code: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// The phrases in this language, with `separator` between them.
    pub fn join<'a>(&self, phrases: impl IntoIterator<Item = &'a Phrase>, separator: &str) -> String {
        phrases.into_iter().map(|phrase| self.tell(phrase)).collect::<Vec<_>>().join(separator)
    }

    pub fn tell(&self, phrase: &Phrase) -> String {
        let inner: Vec<_> = phrase.inner.iter().map(|(name, inner)| (*name, self.tell(inner))).collect();
        let all = phrase.arguments.iter().chain(&inner);
        self.render(phrase.id, &all.map(|(name, text)| (*name, text as &dyn Argument)).collect::<Vec<_>>())
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.get_or_init(|| self.load()).has_message(id)
    }

    pub fn render(&self, id: &str, arguments: &Arguments<'_>) -> String {
        let bundle = self.bundle.get_or_init(|| self.load());
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("{} has no message {id}", self.code));
        fill_in(pattern, arguments).unwrap_or_else(|| {
            let as_text = |(name, argument): &(&'static str, &dyn Argument)| {
                let mut text = String::new();
                argument.push_to(&mut text);
                (*name, text)
            };
            let (arguments, mut errors) = (FluentArgs::from_iter(arguments.iter().map(as_text)), Vec::new());
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors).into_owned();
            assert!(errors.is_empty(), "{id} in {}: {errors:?}", self.code);
            text
        })
    }

    /// The messages that the page shows, with each variable as `{name}`.
    pub fn page_words(&self) -> &BTreeMap<&'static str, String> {
        self.page_words.get_or_init(|| self.load_page_words())
    }

    fn load_page_words(&self) -> BTreeMap<&'static str, String> {
        let sources = self.folder.files().filter_map(|file| file.contents_utf8());
        let entries = sources.flat_map(|source| {
            fluent_syntax::parser::parse_runtime(source).map_or_else(|_| Vec::new(), |file| file.body)
        });
        let template = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => (*value).to_owned(),
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => format!("{{{}}}", id.name),
            PatternElement::Placeable { .. } => String::new(),
        };
        let shown = entries.filter_map(|entry| match entry {
            Entry::Message(message)
                if ["page-", "part-", "named-slip-"]
                    .iter()
                    .any(|prefix| message.id.name.starts_with(prefix)) =>
            {
                Some((message.id.name, message.value?.elements.iter().map(template).collect()))
            }
            _ => None,
        });
        shown.collect()
    }

    fn of(folder: &'static Dir<'static>) -> Self {
        Self {
            code: folder.path().to_str().expect("a folder named by its language"),
            folder,
            bundle: OnceLock::new(),
            page_words: OnceLock::new(),
        }
    }

    fn load(&self) -> FluentBundle<FluentResource> {
        let locale: unic_langid::LanguageIdentifier = self.code.parse().expect("a language code");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Otherwise each argument is wrapped in invisible direction marks.
        bundle.set_use_isolating(false);
        bundle.add_function("PLURAL", |arguments, _| plural_selector(arguments)).expect("a new function");
        for file in self.folder.files() {
            let source = file.contents_utf8().expect("a file in UTF-8").to_owned();
            let resource = FluentResource::try_new(source)
                .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.path().display()));
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        bundle
    }
}

/// Most messages are only text and variables, and need none of the allocations of Fluent's resolver.
fn fill_in(pattern: &Pattern<&str>, arguments: &Arguments<'_>) -> Option<String> {
    let bytes = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => value.len(),
        PatternElement::Placeable { .. } => 32,
    };
    let mut text = String::with_capacity(pattern.elements.iter().map(bytes).sum());
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => text.push_str(value),
            PatternElement::Placeable {
                expression: Expression::Inline(InlineExpression::VariableReference { id }),
            } => {
                arguments.iter().find(|(name, _)| *name == id.name)?.1.push_to(&mut text);
            }
            PatternElement::Placeable { .. } => return None,
        }
    }
    Some(text)
}

/// A small number with the same plural form as these digits.
fn plural_selector<'a>(arguments: &[FluentValue<'a>]) -> FluentValue<'a> {
    let [FluentValue::String(digits)] = arguments else { return FluentValue::Error };
    digits.parse::<u64>().map_or(FluentValue::Error, |number| number.min(100 + number % 100).into())
}
