import { couriers, depots, parcels, shops } from "./city.js";
import { planPickups } from "./pickups.js";
import { planShipments } from "./shipments.js";

const pickups = planPickups(couriers, parcels);
const ridden = pickups.reduce((sum, { kilometres }) => sum + kilometres, 0);
console.log(`Pickups: ${ridden} km`);
for (const { courier, parcel, kilometres } of pickups) {
  console.log(`  ${courier.name} to ${parcel.name}: ${kilometres} km`);
}

const shipments = planShipments(depots, shops);
const hauled = shipments.reduce((sum, { pallets, kilometres }) => sum + pallets * kilometres, 0);
console.log(`Shipments: ${hauled} pallet-km`);
for (const { depot, shop, pallets, kilometres } of shipments) {
  console.log(`  ${depot.name} to ${shop.name}: ${pallets} × ${kilometres} km`);
}
