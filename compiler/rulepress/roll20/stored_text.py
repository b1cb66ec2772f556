"""Values as the text that Roll20 stores."""

from rulepress.formula.types import Value
from rulepress.model.system import Field, System
from rulepress.model.wording import show_value


def stored_text(system: System, field: Field, value: Value) -> str:
    if field.type.kind == "boolean":
        return "1" if value else "0"
    return str(value) if field.type.kind == "choice" else show_value(system, field.type, value)
