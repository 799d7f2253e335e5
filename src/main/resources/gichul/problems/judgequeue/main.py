from __future__ import annotations

from heapq import heappop, heappush


class Domain:
    def __init__(self) -> None:
        # This is a heap of (priority, time of the request, url), so the best task is the first.
        self.tasks: list[tuple[int, int, str]] = []
        self.being_judged = False
        self.start_time = 0
        self.free_from = 0


domain_by_name: dict[str, Domain] = {}
waiting_urls: set[str] = set()
idle_judges: list[int] = []
domain_of_judge: dict[int, Domain] = {}


def set_up(judges: int, url: str) -> None:
    for judge in range(1, judges + 1):
        heappush(idle_judges, judge)
    request(0, 1, url)


def request(time: int, priority: int, url: str) -> None:
    if url in waiting_urls:
        return
    waiting_urls.add(url)
    name = url.split("/")[0]
    if name not in domain_by_name:
        domain_by_name[name] = Domain()
    heappush(domain_by_name[name].tasks, (priority, time, url))


def try_to_start(time: int) -> None:
    if not idle_judges:
        return
    # All tasks of a domain are barred together, so it is enough to compare the best task of each free domain.
    best: Domain | None = None
    for domain in domain_by_name.values():
        if not domain.tasks or domain.being_judged or time < domain.free_from:
            continue
        if best is None or domain.tasks[0] < best.tasks[0]:
            best = domain
    if best is not None:
        _, _, url = heappop(best.tasks)
        waiting_urls.remove(url)
        best.being_judged = True
        best.start_time = time
        domain_of_judge[heappop(idle_judges)] = best


def finish(time: int, judge: int) -> None:
    if judge not in domain_of_judge:
        return
    domain = domain_of_judge.pop(judge)
    domain.being_judged = False
    domain.free_from = domain.start_time + 3 * (time - domain.start_time)
    heappush(idle_judges, judge)


def main() -> None:
    answers = []
    for _ in range(int(input())):
        code, *words = input().split()
        if code == "100":
            set_up(int(words[0]), words[1])
        elif code == "200":
            request(int(words[0]), int(words[1]), words[2])
        elif code == "300":
            try_to_start(int(words[0]))
        elif code == "400":
            finish(int(words[0]), int(words[1]))
        else:
            answers.append(len(waiting_urls))
    print("\n".join(map(str, answers)))


main()
