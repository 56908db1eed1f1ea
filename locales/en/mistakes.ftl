## Mistakes in a description

mistake-at = The description has a mistake at column { $column }.
mistake-too-long = A description has at most { $most } characters.
mistake-too-deep = Brackets and operators may be nested at most { $most } deep.
mistake-too-large = This number is past 2^63 − 1.
mistake-likely = Did you mean “{ $word }”?
mistake-unknown-word = The word “{ $word }” is not known here.
mistake-known-words = The known ones are: { $words }.
mistake-lost-plus = A rule begins with an operator or uses n. In a URL a plus arrives as a space, so write it as %2B.
mistake-no-operator = If the pile is to become that number, write it in the form n -> 1.
mistake-no-brackets = “{ $word }” needs its arguments in brackets.
mistake-only-in-for = “{ $word }” gives several values, so it can only follow “for k in”.
mistake-argument-count = The number of arguments for “{ $word }” is { $count }.
mistake-result-count = Give one result for each pile: { $count } in all.
mistake-not-declared = “{ $word }” can only be set once “let” has declared it.
mistake-twice = The name “{ $word }” is given twice.
mistake-no-rule = It has no rule for a move, such as “-1, -2”.
expected-clause-end = Expected an operator, or the end of the clause.
expected-sign = Expected “{ $sign }”.
expected-name = Expected a name, such as k.
expected-values = Expected values, such as 1..3, (1, 3, 4) or divisors(n).
expected-value = Expected a number, a name or a bracket.
expected-number = Expected a number, and this is a condition.
expected-condition = Expected a condition, such as n > 0, and this is a number.
found-end = The clause ends there.
found-text = Found “{ $text }”.

## Mistakes in a name or a code

mistake-unknown-game = No game has the name “{ $word }”.
mistake-needs-number = This game needs a whole number from 1 on, as in { $word }(2).
mistake-octal = An octal code begins with 0 or 4, and has digits from 0 to 7 after its point.
mistake-long-code = An octal code has at most { $most } digits.
