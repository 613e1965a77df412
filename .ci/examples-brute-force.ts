// What examples/deliveries must achieve, by trying every plan. `Infinity` means that there is none.
import type { Courier, Parcel } from "../examples/deliveries/src/pickups.js";
import { distance } from "../examples/deliveries/src/place.js";
import type { Site } from "../examples/deliveries/src/shipments.js";

export function leastPickupDistance(couriers: Courier[], parcels: Parcel[]): number {
  if (couriers.length === 0 || parcels.length === 0) return 0;
  const [parcel, ...rest] = parcels;
  const totals = couriers.map((courier, index) =>
    parcel.kilograms > courier.mostKilograms
      ? Infinity
      : distance(courier, parcel) + leastPickupDistance(couriers.toSpliced(index, 1), rest),
  );
  const mayWait = parcels.length > couriers.length;
  return Math.min(...totals, mayWait ? leastPickupDistance(couriers, rest) : Infinity);
}

export function leastShippingDistance(depots: Site[], shops: Site[]): number {
  if (shops.length === 0) return 0;
  const [shop, ...rest] = shops;
  if (shop.pallets === 0) return leastShippingDistance(depots, rest);
  const lessOne = (site: Site) => ({ ...site, pallets: site.pallets - 1 });
  const totals = depots.map((depot, index) =>
    depot.pallets === 0
      ? Infinity
      : distance(depot, shop) +
        leastShippingDistance(depots.with(index, lessOne(depot)), [lessOne(shop), ...rest]),
  );
  return Math.min(...totals);
}
