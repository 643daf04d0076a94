import type { French } from '../shape';

export const menu: French<'menu'> = {
  file: 'Fichier',
  importProfile: 'Importer un profil…',
  quit: 'Quitter Reachy Panel',
  hide: 'Masquer Reachy Panel',
  edit: 'Édition',
  redo: 'Rétablir',
  cut: 'Couper',
  copy: 'Copier',
  paste: 'Coller',
  selectAll: 'Tout sélectionner',
  view: 'Affichage',
  zoomIn: 'Agrandir',
  zoomOut: 'Rétrécir',
  actualSize: 'Taille réelle',
  minimize: 'Réduire',
  help: 'Aide',
  checkUp: 'Vérifier mon installation',
  privacy: 'Confidentialité et sauvegarde',
};
