// Saves the properties of the objects that every run shares, so that what one run changes can be put back.

/**
 * Gives the function that puts them back, and says whether it could.
 * @param {object[]} objects the prototype of each class among them is saved too
 */
export function snapshot(objects) {
  const owners = objects.flatMap((each) =>
    Object.hasOwn(each, "prototype") ? [each, Reflect.get(each, "prototype")] : [each],
  );
  const saved = owners.map((owner) => {
    const keys = Reflect.ownKeys(owner);
    const properties = new Map(keys.map((key) => [key, Reflect.getOwnPropertyDescriptor(owner, key) ?? {}]));
    return { owner, properties, isExtensible: Reflect.isExtensible(owner) };
  });
  // Plain loops, since the program may have replaced any method of an array.
  return () => {
    let isRestored = true;
    for (const { owner, properties, isExtensible } of saved) {
      for (const [key, was] of properties) {
        const now = Reflect.getOwnPropertyDescriptor(owner, key);
        const isSame = now && Object.is(now.value, was.value) && now.get === was.get;
        if (!isSame && !Reflect.defineProperty(owner, key, was)) isRestored = false;
      }
      for (const key of Reflect.ownKeys(owner)) {
        if (!properties.has(key) && !Reflect.deleteProperty(owner, key)) isRestored = false;
      }
      if (Reflect.isExtensible(owner) !== isExtensible) isRestored = false;
    }
    return isRestored;
  };
}
