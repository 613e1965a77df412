import type { Courier, Parcel } from "./pickups.js";
import type { Site } from "./shipments.js";

export const couriers: Courier[] = [
  { name: "Red bike", east: 2, north: 2, mostKilograms: 8 },
  { name: "Blue bike", east: 6, north: 1, mostKilograms: 8 },
  { name: "Cargo bike", east: 4, north: 6, mostKilograms: 40 },
  { name: "Scooter", east: 9, north: 9, mostKilograms: 15 },
  { name: "Van", east: 0, north: 8, mostKilograms: 500 },
];

export const parcels: Parcel[] = [
  { name: "Books", east: 3, north: 1, kilograms: 6 },
  { name: "Flowers", east: 0, north: 2, kilograms: 1 },
  { name: "Fridge", east: 4, north: 5, kilograms: 70 },
  { name: "Paint", east: 7, north: 4, kilograms: 25 },
];

export const depots: Site[] = [
  { name: "Harbour", east: 0, north: 0, pallets: 5 },
  { name: "Rail yard", east: 5, north: 4, pallets: 4 },
  { name: "Airport", east: 10, north: 9, pallets: 5 },
];

export const shops: Site[] = [
  { name: "Old town", east: 3, north: 3, pallets: 4 },
  { name: "Campus", east: 7, north: 2, pallets: 3 },
  { name: "Hillside", east: 6, north: 8, pallets: 3 },
  { name: "Riverside", east: 1, north: 5, pallets: 2 },
];
