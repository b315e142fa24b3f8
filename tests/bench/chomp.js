// A plain memoised search of Chomp on 10 by 10, for comparison.
const known = new Map();

function value(rows) {
  const key = rows.join();
  if (!known.has(key)) {
    const reached = new Set();
    rows.forEach((length, row) => {
      for (let left = row ? 0 : 1; left < length; left++)
        reached.add(
          value(rows.map((other, i) => (i < row ? other : Math.min(other, left))).filter(Boolean)),
        );
    });
    let mex = 0;
    while (reached.has(mex)) mex++;
    known.set(key, mex);
  }
  return known.get(key);
}

console.log(value(Array(10).fill(10)), known.size);
