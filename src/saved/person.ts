import * as v from 'valibot';

export const personSchema = v.object({ key: v.string(), aliases: v.array(v.string()) });
