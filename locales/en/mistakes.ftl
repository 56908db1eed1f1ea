## Mistakes in a description

mistake-at = The description has a mistake at column { $column }.
mistake-too-long = A description has at most { $most } characters.
mistake-too-deep = Brackets and operators may be nested at most { $most } deep.
mistake-too-large = This number is past 2^63 − 1.
mistake-likely = Did you mean “{ $word }”?
mistake-unknown-word = The word “{ $word }” is not known here.
mistake-known-words = The known ones are: { $words }.
mistake-role-colon = Put a colon after “{ $word }”, as in first: -1.
mistake-lost-plus = A rule begins with an operator or uses n. In a URL a plus arrives as a space, so write it as %2B.
mistake-no-operator = If the pile is to become that number, write it in the form n -> 1.
mistake-no-brackets = “{ $word }” needs its arguments in brackets.
mistake-only-in-for = “{ $word }” gives several values, so it can only follow “for k in”.
mistake-argument-count = The number of arguments for “{ $word }” is { $count }.
mistake-result-count = Give one result for each pile: { $count } in all.
mistake-not-declared = “{ $word }” can only be set once “let” has declared it.
mistake-twice = The name “{ $word }” is given twice.
mistake-no-rule = It has no rule for a move, such as “-1, -2”.
mistake-plain-words = A description is written with signs, and not in plain words. For example, “+1, *2; win if total >= 77” means: add 1 or double, and whoever reaches 77 wins.
mistake-empty-pass = This pass would change nothing. Give it a “set”, or give the players roles, as in “first: pass”.
mistake-choose-sets = A rule with “choose” cannot have a “set”.
mistake-needs-loop = “{ $word }” needs a loop in its brackets, as in sum(x for x in piles) or any(x > 3 for x in piles).
mistake-loop-here = A loop in brackets can only follow sum, min, max, xor, any or all, or be the whole result after “n ->”.
habit-instead = Write it as “{ $written }”.
habit-else = Write two rules, each with its own condition, as in “/2 if n % 2 == 0; -1 if n % 2 == 1”.
habit-step = A range has no step. Multiply its variable, as in “-2*k for k in 1..n”, or add a condition.
habit-power = A power is written with ^, as in 2^k.
habit-division = One / is enough: it rounds down.
habit-capitals = Capital and small letters count as the same, so choose another name.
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
