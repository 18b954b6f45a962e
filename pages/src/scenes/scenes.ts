// Who is in which scene.
import type { Fighter, Offer, Param, Scene } from '../api/types';

export function titleOf(scene: Scene): string {
  return scene.title ?? 'Main scene';
}

/** Names a scene within a sentence. */
export function mentionOf(title: string | undefined): string {
  return title ? `“${title}”` : 'the main scene';
}

export function isIn(who: Fighter, scene: Scene): boolean {
  return who.scene === scene.title;
}

/** Whether a character is in a scene that the seat follows. While there is only one, everyone is. */
export function isAtHand(who: Fighter, scenes: Scene[]): boolean {
  return scenes.length === 0 || scenes.some((scene) => scene.followed && isIn(who, scene));
}

/** Leaves, of the others whom an offer lets its character pick, only those in that character's scene. */
export function withinScene(offer: Offer, actor: Fighter, cast: Fighter[]): Offer {
  const near = new Set(cast.filter((who) => who.scene === actor.scene).map((who) => who.id));
  const narrow = (param: Param): Param => {
    if (param.kind !== 'character' || param.name === 'who') {
      return param;
    }
    return { ...param, choices: param.choices?.filter(({ id }) => id === undefined || near.has(id)) };
  };
  return { ...offer, params: offer.params?.map(narrow) ?? null };
}
