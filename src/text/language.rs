//! The message files in `locales/`. Each folder is a language, named by its code.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use fluent_syntax::ast::Entry;
use foldhash::HashMap;
use include_dir::{Dir, include_dir};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};

pub use super::message::Argument;
use super::message::{Arguments, Message, PluralForms};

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
    catalogue: OnceLock<Catalogue>,
}

struct Catalogue {
    messages: HashMap<&'static str, Message>,
    forms: PluralForms,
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

/// Like `say!`, but only rendered once it is added to a text. The simple request's time is mostly its explanation.
macro_rules! said {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        |text: &mut String| {
            $language.write($id, &[$((stringify!($name), &$value as &dyn $crate::text::language::Argument)),*], text)
        }
    };
}
pub(crate) use said;

/// Adds words, numbers and messages to a text: `add!(text, "\n", size, said!(language, "row-sum"))`.
macro_rules! add {
    ($text:expr $(, $part:expr)+ $(,)?) => {{
        $($crate::text::language::Argument::push_to(&$part, &mut $text);)+
    }};
}
pub(crate) use add;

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
        self.catalogue().messages.contains_key(id)
    }

    pub fn render(&self, id: &str, arguments: &Arguments<'_>) -> String {
        let mut text = String::new();
        self.write(id, arguments, &mut text);
        text
    }

    pub fn write(&self, id: &str, arguments: &Arguments<'_>, text: &mut String) {
        let Catalogue { messages, forms } = self.catalogue();
        let message = messages.get(id).unwrap_or_else(|| panic!("{} has no message {id}", self.code));
        text.reserve(message.bytes);
        message
            .write(arguments, forms, text)
            .unwrap_or_else(|name| panic!("{id} in {} lacks ${name}", self.code));
    }

    /// The messages that the page shows, with each variable as `{name}`.
    pub fn page_words(&self) -> BTreeMap<&'static str, String> {
        let is_shown =
            |id: &str| ["page-", "part-", "named-slip-"].iter().any(|prefix| id.starts_with(prefix));
        let shown = self.catalogue().messages.iter().filter(|(id, _)| is_shown(id));
        shown.map(|(&id, message)| (id, message.template())).collect()
    }

    fn of(folder: &'static Dir<'static>) -> Self {
        Self {
            code: folder.path().to_str().expect("a folder named by its language"),
            folder,
            catalogue: OnceLock::new(),
        }
    }

    fn catalogue(&self) -> &Catalogue {
        self.catalogue.get_or_init(|| Catalogue { messages: self.messages(), forms: self.plural_forms() })
    }

    fn messages(&self) -> HashMap<&'static str, Message> {
        let mut messages = HashMap::default();
        for file in self.folder.files() {
            let parsed = fluent_syntax::parser::parse_runtime(file.contents_utf8().expect("a file in UTF-8"));
            for entry in
                parsed.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.path().display())).body
            {
                let Entry::Message(message) = entry else { continue };
                let id = message.id.name;
                let compiled = message.value.as_ref().and_then(Message::compile);
                let compiled =
                    compiled.unwrap_or_else(|| panic!("{id} in {} uses too much of Fluent", self.code));
                assert!(messages.insert(id, compiled).is_none(), "{id} is defined twice in {}", self.code);
            }
        }
        messages
    }

    fn plural_forms(&self) -> PluralForms {
        let locale: unic_langid::LanguageIdentifier = self.code.parse().expect("a language code");
        let rules =
            PluralRules::create(locale, PluralRuleType::CARDINAL).expect("a language with plural rules");
        std::array::from_fn(|number| match rules.select(number) {
            Ok(PluralCategory::ZERO) => "zero",
            Ok(PluralCategory::ONE) => "one",
            Ok(PluralCategory::TWO) => "two",
            Ok(PluralCategory::FEW) => "few",
            Ok(PluralCategory::MANY) => "many",
            _ => "other",
        })
    }
}
