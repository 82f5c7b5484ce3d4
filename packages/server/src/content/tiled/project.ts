import { posix } from 'node:path';
import { z } from 'zod';
import { LIMITS } from '../reading/limits.ts';
import type { PackFolder } from '../reading/pack-folder.ts';
import { decodeText, isRecord, parseJson } from '../reading/read-json.ts';
import { quote, Unreadable, type Report } from '../reading/report.ts';
import { validate } from '../reading/validate.ts';
import { propertyList, type Property } from './format.ts';
import { objectTypesFromXml } from './from-xml.ts';
import { mergeProperties, toProperties, type Properties } from './properties.ts';
import { parseXml } from './xml.ts';

const EXTENSION = '.tiled-project';

const projectSchema = z.object({
  propertyTypes: z
    .array(
      z.object({
        name: z.string(),
        type: z.string().default('enum'),
        /** Without it, Tiled uses the class only as a property's type. */
        useAs: z.array(z.string()).default([]),
        members: z
          .array(
            z.object({
              name: z.string(),
              type: z.string().optional(),
              propertyType: z.string().optional(),
              value: z.unknown().optional(),
            }),
          )
          .default([]),
        values: z.array(z.string()).default([]),
        valuesAsFlags: z.boolean().default(false),
      }),
    )
    .default([]),
  /** Before Tiled 1.9, the classes of objects were "object types", in a file of their own. */
  objectTypesFile: z.string().default(''),
});
const objectTypesSchema = z.array(z.object({ name: z.string(), properties: propertyList }));

type Use = 'object' | 'layer';

/** The custom types of a Tiled project. Tiled leaves a property out of a map while it has its class's default. */
export class Project {
  private readonly classes: Record<Use, Map<string, Properties>> = { object: new Map(), layer: new Map() };
  private readonly enums = new Map<string, string[]>();

  constructor(
    readonly path: string,
    { propertyTypes }: z.output<typeof projectSchema>,
    objectTypes: z.output<typeof objectTypesSchema>,
  ) {
    for (const { name, properties } of objectTypes) this.classes.object.set(name.normalize(), toProperties(properties));
    for (const { name, type, useAs, members, values, valuesAsFlags } of propertyTypes) {
      if (type === 'enum' && !valuesAsFlags) this.enums.set(name, values);
      if (type !== 'class') continue;
      const defaults = toProperties(members.map((member) => ({ ...member, propertytype: member.propertyType })));
      for (const use of ['object', 'layer'] as const) if (useAs.includes(use)) this.classes[use].set(name, defaults);
    }
  }

  /** Adds the defaults of the class, whose name must match exactly, as in Tiled. */
  resolve(use: Use, className: string, given: Properties): Properties {
    // Accents are composed as JSON is read, but not as XML is.
    const defaults = this.classes[use].get(className.normalize());
    const properties = defaults ? mergeProperties(defaults, given) : given;
    const place = properties.get('place');
    const named = place && this.withEnumName(place);
    return named ? new Map(properties).set('place', named) : properties;
  }

  /** An enum may be saved as the index of its value. */
  private withEnumName(property: Property): Property | undefined {
    const { propertytype, value } = property;
    if (typeof propertytype !== 'string' || typeof value !== 'number') return undefined;
    const name = this.enums.get(propertytype.normalize())?.[value];
    return name === undefined ? undefined : { ...property, value: name };
  }
}

/** Finds the project of each map: the nearest in its folder or above it, within the pack. */
export class Projects {
  private readonly byFolder = new Map<string, Project | null>();

  constructor(private readonly folder: PackFolder) {}

  around(base: string, report: Report): Project | null {
    if (!this.byFolder.has(base)) this.byFolder.set(base, this.find(base, report));
    return this.byFolder.get(base) ?? null;
  }

  private find(base: string, report: Report): Project | null {
    const names = this.folder.list(base).filter((name) => name.toLowerCase().endsWith(EXTENSION));
    // macOS leaves a "._" file beside each file on some disks.
    const [name, other] = names.filter((each) => !each.startsWith('._'));
    if (name === undefined) return base === '.' ? null : this.around(posix.dirname(base), report);
    const path = posix.join(base, name);
    const where = report.inFile(path);
    if (other) where.warn(`${quote(other)} is beside it, and is not read. Keep one Tiled project in a folder.`);
    return this.leniently(where, (trial) => this.read(this.folder.require(path, '', trial), trial));
  }

  /** A map can be read without its project, so the project's faults are only warnings. */
  private leniently<Result>(report: Report, read: (trial: Report) => Result | null): Result | null {
    const trial = report.detached();
    const result = trial.attemptAll(() => read(trial));
    report.mergeAsWarnings(trial, 'Until then, the class defaults in it are not read.');
    return result;
  }

  private textOf(path: string): string {
    return decodeText(this.folder.read(path, LIMITS.projectBytes));
  }

  private read(path: string, report: Report): Project | null {
    const project = validate(projectSchema, parseJson(this.textOf(path)), report);
    if (!project) return null;
    const { objectTypesFile } = project;
    const objectTypes = objectTypesFile
      ? this.leniently(report.at('objectTypesFile'), (trial) => this.readObjectTypes(objectTypesFile, path, trial))
      : null;
    return new Project(path, project, objectTypes ?? []);
  }

  private readObjectTypes(written: string, from: string, report: Report): z.output<typeof objectTypesSchema> | null {
    const path = this.folder.require(written, posix.dirname(from), report);
    const text = this.textOf(path).trimStart();
    const root = text.startsWith('<') ? parseXml(text) : undefined;
    const types = root ? objectTypesFromXml(root) : parseJson(text);
    if (isRecord(types)) throw new Unreadable(`${quote(path)} is not a list of Tiled's object types.`);
    return validate(objectTypesSchema, types, report.inFile(path));
  }
}
