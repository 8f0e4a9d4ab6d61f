/** Marks an object that belongs to one fight and changes in it. A copy of the fight gets one of its own, and shares anything else. */
export abstract class StatePart {}
