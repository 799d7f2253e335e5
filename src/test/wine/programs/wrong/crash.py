best = [0]
print(best[1])
