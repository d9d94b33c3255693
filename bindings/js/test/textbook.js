// The usual accepted solutions, which the tests and the benchmark check against.

/** A seeded stream of whole numbers in min..max. */
export function randoms(length, min, max, seed = 1) {
  let state = seed;
  return Array.from({ length }, () => {
    state = (state * 48271) % 2147483647;
    return (min + (state % (max - min + 1))) | 0;
  });
}

export function guessCost(n) {
  const cost = Array.from({ length: n + 2 }, () => new Int32Array(n + 2));
  for (let low = n - 1; low >= 1; low--) {
    for (let high = low + 1; high <= n; high++) {
      let least = 2 ** 30;
      for (let guess = low; guess < high; guess++) {
        least = Math.min(least, guess + Math.max(cost[low][guess - 1], cost[guess + 1][high]));
      }
      cost[low][high] = least;
    }
  }
  return cost[1][n];
}

export function viBySorting(alice, bob) {
  const order = Array.from(alice.keys()).sort((i, j) => alice[j] + bob[j] - alice[i] - bob[i]);
  return order.reduce((margin, i, turn) => (turn % 2 ? margin - bob[i] : margin + alice[i]), 0);
}

/** Sorts only the sums, in a typed array, which is much faster than sorting the stones. */
export function viMargin(alice, bob) {
  const sums = new Int32Array(alice.length);
  let margin = 0;
  for (let i = 0; i < sums.length; i++) {
    sums[i] = alice[i] + bob[i];
    margin -= bob[i];
  }
  sums.sort();
  for (let i = sums.length - 1; i >= 0; i -= 2) margin += sums[i];
  return margin;
}

/** The quadratic table, one row at a time. */
export function viiMargin(stones) {
  const margins = new Int32Array(stones.length);
  for (let left = stones.length - 2; left >= 0; left--) {
    let sum = stones[left];
    for (let right = left + 1; right < stones.length; right++) {
      const takeRight = sum - margins[right - 1];
      sum += stones[right];
      margins[right] = Math.max(sum - stones[left] - margins[right], takeRight);
    }
  }
  return margins.at(-1) ?? 0;
}

/** For rows too long for the table: fuse the peaks of the negated row, then take the larger end. */
export function viiByFusion(stones) {
  const valley = [];
  let total = 0;
  for (const stone of stones) {
    total += stone;
    valley.push(-stone);
    while (valley.length > 2 && valley.at(-2) >= Math.max(valley.at(-3), valley.at(-1))) {
      valley.push(valley.pop() - valley.pop() + valley.pop());
    }
  }
  valley.sort((a, b) => b - a);
  return valley.reduce((sum, stone, i) => (i % 2 ? sum - stone : sum + stone), total) / 2;
}

export function sum(row) {
  let total = 0;
  for (let i = 0; i < row.length; i++) total += row[i];
  return total;
}
