import { exactTransport } from "@clsts/transport";
import { distance, type Place } from "./place.js";

/** A depot with the pallets that it holds, or a shop with those that it has ordered. */
export interface Site extends Place {
  readonly pallets: number;
}

export interface Shipment {
  readonly depot: Site;
  readonly shop: Site;
  readonly pallets: number;
  readonly kilometres: number;
}

/** Fills every shop's order by the fewest pallet-kilometres. Whole orders give whole pallets. */
export function planShipments(depots: readonly Site[], shops: readonly Site[]): Shipment[] {
  const surplus = countPallets(depots) - countPallets(shops);
  if (surplus < 0) throw new RangeError(`The orders exceed the stock by ${-surplus} pallets.`);

  // Transport moves all the mass, so an extra column takes what stays in the depots, at no cost.
  const costs = depots.map((depot) => [...shops.map((shop) => distance(depot, shop)), 0]);
  if (costs.length === 0) return [];
  const { status, plan } = exactTransport(costs, {
    source: depots.map(({ pallets }) => pallets),
    target: [...shops.map(({ pallets }) => pallets), surplus],
  });
  if (status !== "optimal") throw new Error(`The solver stopped with the status "${status}".`);

  return [...plan.masses].flatMap((pallets, cell) => {
    const [row, column] = [plan.rowIndices[cell], plan.columnIndices[cell]];
    if (column === shops.length) return [];
    return { depot: depots[row], shop: shops[column], pallets, kilometres: costs[row][column] };
  });
}

function countPallets(sites: readonly Site[]): number {
  return sites.reduce((sum, { pallets }) => sum + pallets, 0);
}
