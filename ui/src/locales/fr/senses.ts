import type { French } from '../shape';

export const senses: French<'senses'> = {
  look: 'Voir ce que voit Reachy',
  picture: 'Ce que voit Reachy',
  connecting: 'Connexion à la caméra de Reachy…',
  waiting: 'En attente de la première image…',
  stillWorks: 'Les mouvements et le clavier fonctionnent toujours.',
  standingIn: 'Le micro et le haut-parleur de cet ordinateur remplacent ceux de Reachy.',
  face: 'Voit un visage',
  noFace: 'Ne voit aucun visage',
};
