export const featured = {
  'pollen-robotics/reachy-mini-weather-tool': {
    title: 'Météo',
    description: 'La météo du jour, partout : température et risque de pluie.',
  },
  'pollen-robotics/reachy-mini-search-tool': {
    title: 'Recherche Web',
    description: 'Cherche sur le Web l’actualité, les sorties et tout ce qui change.',
  },
  'pollen-robotics/reachy-mini-time-tool': {
    title: 'Heure',
    description: 'La date et l’heure, ici ou dans n’importe quel fuseau horaire.',
  },
};
