"""javalang's expression grammar, redone so that nothing is lost and every node has its span.

javalang hangs operators and switches on the operand, and overwrites them when the operand is in
parentheses: `(-x)` reads as `x`. Here each is a node of its own.
"""

from collections.abc import Callable
from typing import Any

from javalang import tokenizer as kinds
from javalang import tree
from javalang.parser import JavaSyntaxError, Parser

_LEVELS = {op: level for level, ops in enumerate(Parser.operator_precedence) for op in ops}


class Syntax(tree.Expression):  # type: ignore[misc]
    """A node for which javalang has no class. Its parts are given by keyword."""

    attrs = ("kind", "name", "parts")


def syntax(kind: str, name: str = "", **parts: Any) -> Any:
    """A node of this kind, whose children are given by their roles."""
    return Syntax(kind=kind, name=name, parts=parts)


class ExpressionParser(Parser):  # type: ignore[misc]
    """javalang's parser, with its methods for expressions replaced."""

    def __init__(self, tokens: list[Any]) -> None:
        super().__init__(tokens)
        self.needs_jdk = 8

    def needs(self, version: int) -> None:
        self.needs_jdk = max(self.needs_jdk, version)

    def peek(self, ahead: int = 0) -> Any:
        return self.tokens.look(ahead).value

    def spanned(self, first: Any, node: Any) -> Any:
        """Mark a node as running from the token `first` to the last token read."""
        if isinstance(node, tree.Node):
            node.span = (first.start, self.tokens.list[self.tokens.marker - 1].end)
        return node

    def attempt(self, parse: Callable[[], Any]) -> Any:
        """What `parse` returns, or None with nothing consumed."""
        marker, needs_jdk = self.tokens.marker, self.needs_jdk
        try:
            return parse()
        except JavaSyntaxError:
            self.tokens.marker, self.needs_jdk = marker, needs_jdk
            return None

    def parse_expression(self) -> Any:
        first, target = self.tokens.look(), self.parse_expressionl()
        if self.peek() not in kinds.Operator.ASSIGNMENT:
            return target
        operator = self.accept(kinds.Operator)
        value = self.parse_expression()
        return self.spanned(first, syntax("Assign", operator, target=target, value=value))

    def parse_expressionl(self) -> Any:
        first = self.tokens.look()
        if self._at_lambda():
            return self._parse_lambda()
        condition = self.parse_binary()
        if not self.try_accept("?"):
            return condition
        then = self.parse_expression()
        self.accept(":")
        otherwise = self.parse_expressionl()
        return self.spanned(first, syntax("Ternary", condition=condition, arms=[then, otherwise]))

    def parse_binary(self, lowest: int = 0) -> Any:
        first, left = self.tokens.look(), self._parse_unary()
        while True:
            operator, width = self.peek(), 1
            while operator in (">", ">>") and self.peek(width) == ">":
                operator, width = operator + ">", width + 1
            level = _LEVELS.get(operator, -1)
            if level < lowest:
                return left
            self.tokens.marker += width
            if operator == "instanceof":
                right = self.attempt(self.parse_pattern) or self.parse_type()
            else:
                right = self.parse_binary(level + 1)
            left = self.spanned(first, syntax("Binary", operator, operands=[left, right]))

    def parse_pattern(self) -> Any:
        first = self.tokens.look()
        if self.peek() == "_":
            return self.spanned(first, syntax("Name", self.parse_identifier()))
        self.parse_variable_modifiers()
        kind = self.parse_type()
        if not self.try_accept("("):
            return self.spanned(first, syntax("Parameter", self.parse_identifier(), type=kind))
        self.needs(21)
        components = []
        while not self.try_accept(")"):
            components.append(self.parse_pattern())
            self.try_accept(",")
        return self.spanned(first, syntax("RecordPattern", type=kind, components=components))

    def _at_lambda(self) -> bool:
        ahead = 1
        if self.peek() == "(":
            unclosed = 1
            while unclosed and self.peek(ahead) is not None:
                unclosed += {"(": 1, ")": -1}.get(self.peek(ahead), 0)
                ahead += 1
        return bool(self.peek(ahead) == "->")

    def _parse_lambda(self) -> Any:
        first = self.tokens.look()
        parameters = self.attempt(self.parse_formal_parameters)
        if parameters is None:
            parameters = []
            while self.peek() != "->":
                token = next(self.tokens)
                if isinstance(token, kinds.Identifier):
                    parameters.append(self.spanned(token, syntax("Parameter", token.value)))
        self.accept("->")
        body = self.parse_statement() if self.peek() == "{" else self.parse_expression()
        return self.spanned(first, syntax("Lambda", parameters=parameters, body=body))

    def _parse_unary(self) -> Any:
        first = self.tokens.look()
        if first.value in kinds.Operator.PREFIX:
            next(self.tokens)
            return self.spanned(first, syntax("Prefix", first.value, operand=self._parse_unary()))
        if first.value == "(" and (kind := self.attempt(self._parse_cast_type)):
            is_lambda = not isinstance(kind, tree.BasicType) and self._at_lambda()
            operand = self._parse_lambda() if is_lambda else self._parse_unary()
            return self.spanned(first, syntax("Cast", type=kind, operand=operand))
        node = self._parse_operand()
        while outer := self._parse_suffix(node):
            node = self.spanned(first, outer)
        return node

    def _parse_cast_type(self) -> Any:
        self.accept("(")
        kind = self.parse_type()
        while self.try_accept("&"):
            self.parse_type()
        self.accept(")")
        after = self.tokens.look()
        starts_operand = after.value in ("(", "!", "~") or (
            isinstance(after, (kinds.Identifier, kinds.Literal, kinds.Keyword))
            and after.value != "instanceof"
        )
        if not starts_operand and not isinstance(kind, tree.BasicType):
            self.illegal("Expected a cast's operand")
        return kind

    def _parse_operand(self) -> Any:
        first = self.tokens.look()
        if first.value == "(":
            return self.parse_par_expression()
        if isinstance(first, kinds.Literal):
            node = syntax("Literal", self.accept(kinds.Literal))
        elif self.try_accept("new"):
            node = self.parse_creator()
        elif self.try_accept("switch"):
            subject = self.parse_par_expression()
            self.accept("{")
            cases = self.parse_switch_block_statement_groups()
            self.accept("}")
            node = syntax("Switch", subject=subject, cases=cases)
        elif self.try_accept("void"):
            node = syntax("Name", "void")
        elif isinstance(first, kinds.BasicType):
            node = self._parse_type_operand()
        else:
            node = self.peek(1) in ("<", "[") and self.attempt(self._parse_type_operand)
            node = node or self._parse_member(None)
        return self.spanned(first, node)

    def _parse_type_operand(self) -> Any:
        """The type in `List<T>::new` or `String[].class`."""
        kind = self.parse_type()
        if self.peek() != "::" and not self.would_accept(".", "class"):
            self.illegal("Expected '::'")
        return kind

    def _parse_member(self, target: Any) -> Any:
        if self.peek() == "<":
            self.parse_type_arguments()
        is_word = self.peek() in ("this", "super") or (target and self.peek() == "class")
        name = self.accept(kinds.Keyword if is_word else kinds.Identifier)
        if self.peek() == "(":
            return syntax("Call", name, target=target, arguments=self.parse_arguments())
        return syntax("Select", name, target=target) if target else syntax("Name", name)

    def _parse_suffix(self, node: Any) -> Any:
        if self.try_accept(".", "new"):
            return syntax("InnerNew", target=node, creator=self.parse_creator())
        if self.try_accept("."):
            return self._parse_member(node)
        if self.try_accept("[", "]"):
            return syntax("ArrayOf", target=node)
        if self.try_accept("["):
            index = self.parse_expression()
            self.accept("]")
            return syntax("Index", target=node, index=index)
        if self.try_accept("::"):
            if self.peek() == "<":
                self.parse_type_arguments()
            return syntax("MethodReference", next(self.tokens).value, target=node)
        if self.peek() in kinds.Operator.POSTFIX:
            return syntax("Postfix", next(self.tokens).value, operand=node)
        return None
