from __future__ import annotations

n, parcel_count = map(int, input().split())


class Parcel:
    def __init__(self, label: int, height: int, width: int, left: int) -> None:
        self.label = label
        self.height = height
        self.width = width
        self.left = left
        self.bottom = 0  # This is the number of rows beneath the parcel.


def let_fall(parcels: list[Parcel]) -> None:
    """
    Loads the remaining parcels again, in their order.
    Parcels never pass each other when they fall, so this gives the same positions as letting them fall.
    """
    level = [0] * (n + 1)
    for parcel in parcels:
        columns = range(parcel.left, parcel.left + parcel.width)
        parcel.bottom = max(level[column] for column in columns)
        for column in columns:
            level[column] = parcel.bottom + parcel.height


def is_free(parcel: Parcel, parcels: list[Parcel], to_the_left: bool) -> bool:
    for other in parcels:
        on_that_side = other.left < parcel.left if to_the_left else other.left > parcel.left
        rows_meet = other.bottom < parcel.bottom + parcel.height and parcel.bottom < other.bottom + other.height
        if on_that_side and rows_meet:
            return False
    return True


def unload(parcels: list[Parcel], to_the_left: bool) -> None:
    for parcel in sorted(parcels, key=lambda one: one.label):
        if is_free(parcel, parcels, to_the_left):
            print(parcel.label)
            parcels.remove(parcel)
            return


def main() -> None:
    parcels = [Parcel(*map(int, input().split())) for _ in range(parcel_count)]
    for turn in range(parcel_count):
        let_fall(parcels)
        unload(parcels, turn % 2 == 0)


main()
