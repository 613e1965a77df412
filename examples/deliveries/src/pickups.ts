import { assign } from "@clsts/assignment";
import { distance, type Place } from "./place.js";

export interface Courier extends Place {
  readonly mostKilograms: number;
}

export interface Parcel extends Place {
  readonly kilograms: number;
}

export interface Pickup {
  readonly courier: Courier;
  readonly parcel: Parcel;
  readonly kilometres: number;
}

/**
 * Sends a different courier to each parcel, by the least total distance. If there are too few
 * couriers, each gets a parcel and the other parcels wait.
 *
 * @throws `CLSTS_INFEASIBLE` if the weight limits allow no such plan.
 */
export function planPickups(couriers: readonly Courier[], parcels: readonly Parcel[]): Pickup[] {
  // An infinite cost forbids the pair.
  const costs = parcels.map((parcel) =>
    couriers.map((courier) =>
      parcel.kilograms <= courier.mostKilograms ? distance(courier, parcel) : Infinity,
    ),
  );
  const { columnOfRow } = assign(costs);
  return parcels.flatMap((parcel, row) => {
    const column = columnOfRow[row];
    return column < 0 ? [] : { courier: couriers[column], parcel, kilometres: costs[row][column] };
  });
}
