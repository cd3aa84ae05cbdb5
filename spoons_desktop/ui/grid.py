"""Room for however many there are."""

from pygame import FRect


def grid(area: FRect, count: int, largest: tuple[float, float], gap: float) -> list[FRect]:
    """Equal cells in centred rows, from the top: as near to `largest` as that many can be."""

    def size(across: int) -> tuple[float, float]:
        down = -(-count // across)
        return min(largest[0], (area.width + gap) / across - gap), min(
            largest[1], (area.height + gap) / down - gap
        )

    def fitness(across: int) -> tuple[float, float, int]:
        shares = [have / wanted for have, wanted in zip(size(across), largest, strict=True)]
        return min(shares), max(shares), -across

    across = max(range(1, count + 1), key=fitness, default=1)
    cells = []
    for index in range(count):
        (row, column), (width, height) = divmod(index, across), size(across)
        x = area.centerx + (width + gap) * (column - (min(across, count - row * across) - 1) / 2)
        cells.append(FRect(x - width / 2, area.top + row * (height + gap), width, height))
    return cells
