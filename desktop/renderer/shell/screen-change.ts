import { useEffect, useEffectEvent } from 'react';
import { NavigationType, useLocation, useNavigationType } from 'react-router';
import { applyUpdate, appUpdate } from '../data/app-update';

/** What happens on going to another screen. A new record that gets its address is still the same screen. */
export function useScreenChange(): void {
  const { pathname } = useLocation();
  const how = useNavigationType();
  const arrive = useEffectEvent(() => {
    // Going back, the browser returns to where the user was.
    if (how === NavigationType.Push) scrollTo(0, 0);
    if (how !== NavigationType.Replace && appUpdate.get() === 'held') void applyUpdate();
  });
  useEffect(() => arrive(), [pathname]);
}
