import type { French } from '../shape';

export const memory: French<'memory'> = {
  title: 'Ce dont Reachy se souvient',
  description: 'Tous les profils partagent ces souvenirs, et le modèle les reçoit avec chaque message.',
  add: 'Ajouter',
  newFact: 'Une chose à retenir',
  placeholder: 'Par exemple : j’ai un chat qui s’appelle Pixel',
  none: 'Aucun souvenir pour l’instant',
  noneHint:
    'Ajoutez-en un ci-dessus, ou dites à Reachy « Remember that I like jazz ». Le modèle intégré ne comprend que l’anglais.',
  count_one: '{{count, number}} souvenir',
  count_many: '{{count, number}} de souvenirs',
  count_other: '{{count, number}} souvenirs',
  fact: 'Souvenir',
  edit: 'Modifier « {{text}} »',
  save: 'Enregistrer',
  edited: 'Souvenir modifié',
  erase: 'Effacer « {{text}} »',
  eraseAll: 'Tout effacer',
  erased_one: '{{count, number}} souvenir effacé',
  erased_many: '{{count, number}} de souvenirs effacés',
  erased_other: '{{count, number}} souvenirs effacés',
};
