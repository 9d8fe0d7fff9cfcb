"""Read a CSV file with pandas, and look before you fit."""

import pandas as pd


def look(data: pd.DataFrame, target: str) -> pd.DataFrame:
    """Describe each column: its gaps, its range and its link to y."""
    numbers = data.select_dtypes("number")
    about = {
        "gaps": data.isna().sum(),
        "distinct": data.nunique(),
        "min": numbers.min(),
        "max": numbers.max(),
        "r": numbers.corr()[target].round(2),
    }
    return pd.DataFrame(about, index=data.columns)


if __name__ == "__main__":
    data = pd.read_csv("Carseats.csv", na_values="?")
    print(look(data, "Sales").to_string(na_rep=""))
