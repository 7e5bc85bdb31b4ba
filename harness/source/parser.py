"""javalang, taught the declarations and statements of Java 9 to 25.

It accepts somewhat more than Java does: javac alone decides what is valid.
"""

from typing import Any

from javalang import tokenizer as kinds
from javalang import tree
from javalang.parser import JavaSyntaxError

from harness.source.expressions import ExpressionParser, syntax
from harness.source.tokens import ParseError, tokenize


def parse(text: str) -> tuple[Any, int]:
    """The syntax tree, and the oldest JDK that knows its syntax. Raises ParseError."""
    tokens = tokenize(text)
    parser = _Parser(tokens)
    try:
        return parser.parse_file(), parser.needs_jdk
    except (JavaSyntaxError, StopIteration, RecursionError) as error:
        # javalang meets an early end of the file with StopIteration.
        line = tokens[min(parser.tokens.marker, len(tokens) - 1)].position.line
        raise ParseError(getattr(error, "description", "cannot be read"), line) from None


class _Parser(ExpressionParser):
    def parse_file(self) -> Any:
        package, members = "", []
        if self.peek() and self.attempt(self._parse_package_start):
            package = self.parse_qualified_identifier()
        while self.peek() is not None:
            if self.would_accept("import", "module", kinds.Identifier):
                self.accept("import", "module")
                self.parse_qualified_identifier()
                self.needs(25)
            elif self.peek() == "import":
                self.parse_import_declaration()
            elif member := self.parse_class_body_declaration():
                members.append(member)
        if not all(isinstance(member, tree.TypeDeclaration) for member in members):
            # A compact source file: the members of a class that has no name. Without a main, it
            # is only a class that was closed too early.
            if any(getattr(member, "name", "") == "main" for member in members):
                self.needs(25)
            members = [tree.ClassDeclaration(name="", body=members)]
        return syntax("File", package, members=members)

    def _parse_package_start(self) -> Any:
        self.parse_modifiers()
        return self.accept("package")

    def parse_identifier(self) -> Any:
        if self.peek() == "_":
            self.needs(22)
        return super().parse_identifier()

    # Declarations

    def parse_modifiers(self) -> Any:
        modifiers, annotations, javadoc = super().parse_modifiers()
        sealed = self.peek() == "sealed" and isinstance(self.tokens.look(1), kinds.Keyword)
        if self.try_accept("non", "-", "sealed") or (sealed and self.try_accept("sealed")):
            modifiers |= self.parse_modifiers()[0]
        return modifiers, annotations, javadoc

    def parse_member_declaration(self) -> Any:
        modifiers = self.parse_modifiers()[0]
        first = self.tokens.look()
        if self._at_record():
            member = self._parse_record()
        elif self.would_accept(kinds.Identifier, "{"):  # a record's compact constructor
            member = tree.ConstructorDeclaration(name=self.parse_identifier())
            member.body = self.parse_block()
        else:
            member = super().parse_member_declaration()
        member.modifiers = modifiers
        return self.spanned(first, member)

    def parse_interface_body_declaration(self) -> Any:
        return self.parse_class_body_declaration()

    def _at_record(self) -> bool:
        return bool(self.would_accept("record", kinds.Identifier)) and self.peek(2) in ("(", "<")

    def _parse_record(self) -> Any:
        name = self.accept("record", kinds.Identifier)
        if self.peek() == "<":
            self.parse_type_parameters()
        components = self.parse_formal_parameters()
        implements = self.parse_type_list() if self.try_accept("implements") else None
        body = components + self.parse_class_body()
        return tree.ClassDeclaration(name=name, implements=implements, body=body)

    def parse_class_body(self) -> Any:
        if self.try_accept("permits"):
            self.parse_type_list()
        return super().parse_class_body()

    def parse_interface_body(self) -> Any:
        return self.parse_class_body()

    def parse_formal_parameters(self) -> Any:
        parameters = super().parse_formal_parameters()
        for parameter in parameters:
            parameter.span = parameter.type.span
        return parameters

    def parse_type(self) -> Any:
        if self.is_annotation():
            self.parse_annotations()
        return self.spanned(self.tokens.look(), super().parse_type())

    def parse_type_parameter(self) -> Any:
        self.parse_variable_modifiers()
        return super().parse_type_parameter()

    def parse_type_argument(self) -> Any:
        self.parse_variable_modifiers()
        return super().parse_type_argument()

    def parse_created_name(self) -> Any:
        return self.spanned(self.tokens.look(), super().parse_created_name())

    def parse_array_initializer(self) -> Any:
        return self.spanned(self.tokens.look(), super().parse_array_initializer())

    # Statements

    def parse_block(self) -> Any:
        first = self.tokens.look()
        return self.spanned(first, syntax("Block", statements=super().parse_block()))

    def parse_block_statement(self) -> Any:
        first, marker = self.tokens.look(), self.tokens.marker
        self.parse_variable_modifiers()
        declares_record = self._at_record()
        self.tokens.marker = marker
        if declares_record:
            return self.parse_member_declaration()
        if first.value == "yield":
            return self.parse_statement()
        return self.spanned(first, super().parse_block_statement())

    def parse_statement(self) -> Any:
        first = self.tokens.look()
        if first.value == "{":
            return self.parse_block()
        if first.value == "yield" and (statement := self.attempt(self._parse_yield)):
            return self.spanned(first, statement)
        return self.spanned(first, super().parse_statement())

    def _parse_yield(self) -> Any:
        self.accept("yield")
        value = self.parse_expression()
        self.accept(";")
        return syntax("Yield", value=value)

    def parse_resource(self) -> Any:
        first = self.tokens.look()
        return self.spanned(first, self.attempt(super().parse_resource) or self.parse_expression())

    def parse_switch_block_statement_group(self) -> Any:
        first, guard = self.tokens.look(), None
        self.try_accept("case")
        labels = [self._parse_label()]
        while self.try_accept(","):
            labels.append(self._parse_label())
        if self.try_accept("when"):
            guard = self.parse_binary()
        if self.try_accept("->"):
            statements = [self.parse_statement()]
        else:
            self.accept(":")
            statements = []
            while self.peek() not in ("case", "default", "}"):
                statements.append(self.parse_block_statement())
        return self.spanned(first, syntax("Case", labels=labels, guard=guard, body=statements))

    def _parse_label(self) -> Any:
        if self.try_accept("default"):
            return None
        pattern = self.attempt(self.parse_pattern)
        if pattern or self.peek() == "null":
            self.needs(21)
        return pattern or self.parse_binary()
