"""Turn a table's categories into dummy columns."""

import numpy as np


def with_dummies(
    columns: dict[str, np.ndarray],
) -> tuple[np.ndarray, list[str]]:
    """Return a table of numbers, and the name of each column."""
    made = {}
    for name, values in columns.items():
        column = np.array(values)
        if column.dtype == bool or np.issubdtype(
            column.dtype, np.number
        ):
            made[name] = column
        else:
            labels = sorted(set(column))
            print(f"The baseline of {name} is {labels[0]}.")
            for label in labels[1:]:
                made[f"{name} ({label})"] = column == label
    X = np.column_stack(list(made.values())).astype(float)
    return X, list(made)


if __name__ == "__main__":
    columns = {
        "price": np.array([120, 83, 80, 97]),
        "shelf": np.array(["Bad", "Good", "Medium", "Good"]),
    }
    X, names = with_dummies(columns)
    print(names)
    print(X)
