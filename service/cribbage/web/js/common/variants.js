// What the forms must know of each variant before they can ask the service. The first target is the default.

export const VARIANTS = {
  six_card: { name: "Six-card", dealt: { 2: 6, 3: 5, 4: 5 }, kept: 4, crib: 4, targets: [121, 61] },
  five_card: { name: "Five-card", dealt: { 2: 5 }, kept: 3, crib: 4, targets: [61, 121], singleCount: true },
  seven_card: { name: "Seven-card", dealt: { 2: 7 }, kept: 5, crib: 5, targets: [181, 121] },
  lowball: { name: "Lowball", dealt: { 2: 6 }, kept: 4, crib: 4, targets: [121, 61], lowestWins: true },
};
