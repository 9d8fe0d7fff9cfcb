"""The whole hand working for a line, in exact fractions."""

import sys
from fractions import Fraction

# Put your own numbers here. Decimals and 1/3 are fine.
x = [1, 2, 3, 4, 5]
y = [2, 4, 5, 4, 5]


def exact(value: object) -> Fraction:
    """So that 0.1 is exactly a tenth, and 1/3 a third."""
    if isinstance(value, float):
        simple = Fraction(value).limit_denominator(10_000)
        value = simple if float(simple) == value else value
    try:
        return Fraction(str(value))
    except (ValueError, ZeroDivisionError):
        sys.exit(f"{value!r} is not a number.")


def short(value: Fraction) -> str:
    """A decimal if that is exact, or else a fraction."""
    decimal = f"{float(value):.12g}"
    return decimal if Fraction(decimal) == value else str(value)


def both(value: Fraction) -> str:
    """The fraction, then the decimal."""
    if value.denominator == 1:
        return str(value)
    if "/" in short(value):
        return f"{value}, about {float(value):.6g}"
    return f"{value} = {short(value)}"


def table(columns: dict[str, list[Fraction]]) -> None:
    """Print the columns, with their sums below."""
    cells = [
        [name, *map(short, values), short(total(values))]
        for name, values in columns.items()
    ]
    cells.insert(0, [""] * (len(cells[0]) - 1) + ["sum"])
    widths = [max(map(len, column)) for column in cells]
    for row in zip(*cells):
        print("  ".join(c.rjust(w) for c, w in zip(row, widths)))


def total(values: list[Fraction]) -> Fraction:
    return sum(values, Fraction(0))


def times(a: list[Fraction], b: list[Fraction]) -> list[Fraction]:
    return [p * q for p, q in zip(a, b)]


xs, ys, n = [exact(v) for v in x], [exact(v) for v in y], len(x)
if n != len(ys):
    sys.exit(f"x has {n} values but y has {len(ys)}. They must match.")
if n < 2:
    sys.exit("A line needs at least two points.")
if len(set(xs)) == 1:
    sys.exit("Every x is the same, so no slope can be fitted.")

print("MEANS")
x_bar, y_bar = total(xs) / n, total(ys) / n
print("mean of x =", both(x_bar))
print("mean of y =", both(y_bar))

print("\nDEVIATIONS (a = x - mean, b = y - mean)")
a, b = [v - x_bar for v in xs], [v - y_bar for v in ys]
ab, aa, bb = times(a, b), times(a, a), times(b, b)
table(dict(x=xs, y=ys, a=a, b=b, ab=ab, aa=aa, bb=bb))
sxy, sxx, tss = total(ab), total(aa), total(bb)
print("Sxy = sum of ab =", both(sxy))
print("Sxx = sum of aa =", both(sxx))

print("\nTHE LINE")
slope = sxy / sxx
intercept = y_bar - slope * x_bar
print("slope = Sxy / Sxx =", both(slope))
print("intercept = mean y - slope * mean x")
print(f"  = {short(y_bar)} - ({short(slope)}) * ({short(x_bar)})")
print("  =", both(intercept))

print("\nRESIDUALS (e = y - fitted)")
fitted = [intercept + slope * v for v in xs]
e = [seen - guess for seen, guess in zip(ys, fitted)]
table(dict(x=xs, y=ys, fitted=fitted, e=e, ee=times(e, e)))
rss = total(times(e, e))
print("RSS = sum of ee =", both(rss))
print("TSS = sum of bb =", both(tss))
if tss == 0:
    print("Every y is the same, so R^2 is undefined.")
else:
    print("R^2 = 1 - RSS / TSS =", both(1 - rss / tss))
if n == 2:
    print("Two points always fit exactly, so RSE is undefined.")
else:
    print("RSS / (n - 2) =", both(rss / (n - 2)))
    print(f"RSE = its root = {float(rss / (n - 2)) ** 0.5:.6g}")

print("\nTHE MATRIX ROUTE")
sx, sx2 = total(xs), total(times(xs, xs))
sy, sum_xy = total(ys), total(times(xs, ys))
det = n * sx2 - sx * sx
top, bottom = sx2 * sy - sx * sum_xy, n * sum_xy - sx * sy
print(f"XtX = [[{n}, {short(sx)}], [{short(sx)}, {short(sx2)}]]")
print(f"Xty = [{short(sy)}, {short(sum_xy)}]")
print("det = ad - bc =", both(det))
print(f"M = [[{short(sx2)}, {short(-sx)}], [{short(-sx)}, {n}]]")
print("inverse = M / det")
print(f"M times Xty = [{short(top)}, {short(bottom)}]")
print(
    f"beta = that / det = [{short(top / det)}, {short(bottom / det)}]"
)
