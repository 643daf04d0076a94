const USER_PROFILES = 'user_personalities/';

export const isUserMade = (id: string) => id.startsWith(USER_PROFILES);

export const appProfileName = (id: string) => (isUserMade(id) ? id.slice(USER_PROFILES.length) : id);
