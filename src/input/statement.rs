//! What one line says, as far as a serial goes.

/// Words that say that a number is the serial. They may be parts of a name, as in `gridSerial`.
const LABELS: [&str; 4] = ["serial", "input", "sn", "mine"];
/// Words that may stand between a label and its number, and leave it a label.
const FILLERS: [&str; 35] = [
    "is", "was", "number", "no", "nr", "num", "n", "id", "value", "val", "data", "for", "of", "day", "year",
    "aoc", "the", "this", "my", "grid", "puzzle", "int", "integer", "long", "usize", "isize", "i", "u",
    "str", "string", "fuel", "cell", "device", "real", "actual",
];
const QUALIFIERS: [&str; 3] = ["example", "sample", "test"];
/// Words by which a file hands over its one value.
const EXPORTS: [&str; 5] = ["module", "exports", "export", "default", "return"];
const ANSWER_LABELS: [&str; 8] = ["part", "p", "answer", "answers", "solution", "result", "star", "output"];
const COMMENT_MARKS: [&str; 9] = ["#", "//", "/*", "*", "--", ";", "%", "(*", "<!--"];
const TYPE_SUFFIXES: [&str; 9] = ["i32", "i64", "u32", "u64", "usize", "isize", "L", "n", "u"];
/// In bytes. Only the digits of a serial make a longer line worth reading.
const LONGEST_PROSE: usize = 4000;
/// No statement of a serial has more.
const MOST_TOKENS: usize = 60;

/// How strongly a line says that its number is the serial.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// The number stands alone, or after a label in passing. That counts only if nothing else is in the file.
    Alone,
    /// A name or a label is given this value.
    Assigned,
    /// As the puzzle's page states it, below its examples.
    Own,
}

/// What a line with no number for a serial is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A comment, a rule, a fence or an answer.
    Aside,
    /// Words that could head the file.
    Title,
    Content,
}

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    is_number: bool,
    /// The punctuation before it.
    lead: &'a str,
}

/// The numbers that a line offers as the serial: none, one, or several that stand alone.
pub fn claims(line: &str) -> Vec<(&str, Evidence)> {
    if line.len() > LONGEST_PROSE && !line.is_ascii() || !line.bytes().any(|byte| byte.is_ascii_digit()) {
        return Vec::new();
    }
    let is_comment = is_comment(line);
    let line = if is_comment { line } else { without_remark(line) };
    let Some((tokens, tail)) = tokens(line) else { return Vec::new() };
    let is_wrapping =
        |marks: &str| marks.chars().all(|mark| mark.is_whitespace() || "\"'`“”[](){}=.;,:*>#".contains(mark));
    let values = || tokens.iter().skip_while(|token| is_any(token.text, &EXPORTS));
    if values().all(|token| token.is_number && is_wrapping(token.lead)) && is_wrapping(tail) {
        let is_answer = is_comment || values().any(|token| token.text.contains(',')) || values().count() > 2;
        return values().filter(|_| !is_answer).map(|token| (token.text, Evidence::Alone)).collect();
    }
    // `LAST_SERIAL` and `the example input` are about another one.
    let is_qualified = |index: usize| {
        index.checked_sub(1).map(|before| tokens[before]).is_some_and(|before| {
            let is_one_name = ["", "_"].contains(&tokens[index].lead) && !before.is_number;
            is_any(before.text, &QUALIFIERS)
                || is_one_name && !is_any(before.text, &FILLERS) && !is_any(before.text, &LABELS)
        })
    };
    let labels =
        (0..tokens.len()).filter(|&index| is_any(tokens[index].text, &LABELS) && !is_qualified(index));
    let claims = labels.filter_map(|label| {
        let is_filler = |token: &&Token<'_>| {
            token.is_number || is_any(token.text, &FILLERS) || is_any(token.text, &LABELS)
        };
        let after: Vec<&Token<'_>> = tokens[label + 1..].iter().take_while(is_filler).collect();
        let assigns = |index: usize| {
            after[index].lead.contains([':', '='])
                || index > 0 && is_any(after[index - 1].text, &["is", "was"])
        };
        let numbers = || (0..after.len()).filter(|&index| after[index].is_number);
        let is_ordinal = |index: usize| {
            index > 0 && is_any(after[index - 1].text, &["day", "year", "aoc", "i", "u", "int"])
        };
        // `Input 1: 7315` has a number in its label.
        let place = numbers()
            .rfind(|&index| assigns(index))
            .or_else(|| numbers().next().filter(|&index| !is_ordinal(index)))?;
        let is_computed = after[..=place].iter().any(|token| {
            token.lead.contains(['+', '*', '/', '%', '<', '>', '!', ',', '(']) && !token.lead.contains('"')
                || token.lead.contains("==")
        });
        let next = tokens.get(label + place + 2);
        let is_split = next.is_some_and(|next| next.is_number && next.lead.trim().is_empty());
        let is_own = label > 0
            && tokens[label.saturating_sub(2)..label].iter().any(|token| is_any(token.text, &["your", "my"]));
        let evidence = match (assigns(place) && next.is_none() && is_wrapping(tail), is_own) {
            _ if is_computed
                || is_split
                || next.is_some_and(|next| next.lead.contains(['+', '*', '/', '%'])) =>
            {
                return None;
            }
            (true, true) if !is_comment => Evidence::Own,
            (true, _) if !is_comment => Evidence::Assigned,
            _ => Evidence::Alone,
        };
        Some((after[place].text, evidence))
    });
    let mut claims: Vec<_> = claims.collect();
    claims.dedup();
    claims
}

pub fn role(line: &str) -> Role {
    if line.len() > LONGEST_PROSE {
        return Role::Content;
    }
    let text = line.trim();
    let is_rule = text.starts_with("```")
        || text.starts_with("~~~")
        || text.chars().all(|mark| "-=~*/#".contains(mark));
    let Some((tokens, _)) = tokens(text) else {
        return if is_comment(text) { Role::Aside } else { Role::Content };
    };
    let has_words = text.contains(char::is_lowercase);
    let is_square = |token: &Token<'_>| token.is_number && (1..=2).contains(&token.text.matches(',').count());
    let is_answer = tokens
        .first()
        .is_some_and(|first| is_any(first.text, &ANSWER_LABELS) || is_square(first) && tokens.len() <= 4);
    let is_date =
        |token: &Token<'_>| !token.is_number || ["1", "2", "10", "11", "2018"].contains(&token.text);
    if is_rule
        || is_answer
        || is_comment(text) && has_words
        || tokens.is_empty() && (text.contains('<') || text.len() == 1)
    {
        Role::Aside
    } else if text.contains(char::is_alphabetic)
        && tokens.iter().all(is_date)
        && !text.contains(['=', '{', ';', '|'])
    {
        Role::Title
    } else {
        Role::Content
    }
}

/// The digits of a number as a program writes it, such as `7_315`.
pub fn digits(number: &str) -> String {
    number.trim_start_matches('+').replace('_', "")
}

fn is_any(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}

fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    COMMENT_MARKS.iter().any(|mark| line.starts_with(mark))
        && !line.starts_with("**")
        && !line.starts_with("#define")
}

fn without_remark(line: &str) -> &str {
    let marks = [" #", "\t#", "//", " -- ", "/*", " ; ", " (", " <-", " - "];
    let first_digit = line.find(|character: char| character.is_ascii_digit()).unwrap_or(0);
    let remark = marks.iter().filter_map(|mark| line[first_digit..].find(mark)).min();
    remark.map_or(line, |start| &line[..first_digit + start])
}

/// Words and numbers outside HTML tags, and the punctuation after the last. Names come apart into
/// their words. A number keeps its sign, and any separator between digits. `None` for too many.
fn tokens(line: &str) -> Option<(Vec<Token<'_>>, &str)> {
    let (mut tokens, mut rest) = (Vec::new(), line);
    loop {
        let start = rest
            .find(|character: char| character.is_alphanumeric() || character == '<')
            .unwrap_or(rest.len());
        let (lead, from) = rest.split_at(start);
        if from.is_empty() {
            return Some((tokens, lead));
        } else if tokens.len() == MOST_TOKENS {
            return None;
        } else if let Some(tag) = from.strip_prefix('<') {
            let end = tag
                .find('>')
                .filter(|_| tag.starts_with(|first: char| first.is_alphabetic() || "/!".contains(first)))?;
            rest = &tag[end + 1..];
        } else if from.starts_with(|first: char| first.is_ascii_digit()) {
            let has_sign =
                lead.ends_with(['-', '−', '–', '+', '.']) && (tokens.is_empty() || lead.chars().count() > 1);
            let sign = lead.chars().next_back().filter(|_| has_sign).map_or(0, char::len_utf8);
            let body = from
                .find(|character: char| !character.is_ascii_digit() && !"_.,".contains(character))
                .unwrap_or(from.len());
            let end = from[..body].trim_end_matches(['_', '.', ',']).len();
            let word =
                from[end..].find(|character: char| !character.is_alphanumeric()).unwrap_or(from.len() - end);
            let is_number = word == 0 || TYPE_SUFFIXES.contains(&&from[end..end + word]);
            tokens.push(Token {
                text: &rest[start - sign..start + end],
                is_number,
                lead: &lead[..start - sign],
            });
            rest = &from[end + word..];
        } else {
            let mut was_small = false;
            let ends_word = |character: char| {
                !character.is_alphabetic()
                    || std::mem::replace(&mut was_small, character.is_lowercase()) && character.is_uppercase()
            };
            let end = from.find(ends_word).unwrap_or(from.len()).max(from.chars().next()?.len_utf8());
            tokens.push(Token { text: &from[..end], is_number: false, lead });
            rest = &from[end..];
        }
    }
}
