import { describe, expect, it } from 'vitest';
import { checkEdited } from '../testing/scratch-pack.ts';
import { parseXml } from '../tiled/xml.ts';
import { drawPreview } from './preview.ts';

function previewOf(edit) {
  const { draft } = checkEdited(edit);
  const root = parseXml(drawPreview(draft.levels, draft.assets));
  const descend = (element) => [element, ...element.children.flatMap(descend)];
  const level = descend(root.children.find(({ attributes }) => attributes.class === 'level'));
  return { all: descend(root), ofClass: (name) => level.filter(({ attributes }) => attributes.class === name) };
}

describe('the preview', () => {
  it('marks routes and spots by id, over tiles whose pictures it carries', () => {
    const { all, ofClass } = previewOf(() => {});
    expect(ofClass('leg').map(({ attributes }) => attributes.transform)).toEqual([
      'translate(0 100) rotate(0)',
      'translate(300 100) rotate(90)',
    ]);
    expect(ofClass('home')).toMatchObject([{ attributes: { cx: '300', cy: '200' } }]);
    expect(['start', 'melee', 'ranged'].map((name) => ofClass(name).length)).toEqual([1, 1, 1]);
    expect(all.map(({ text }) => text)).toEqual(expect.arrayContaining(['Field', '1', '2', '3', '4', '5']));
    expect(all.filter(({ attributes }) => attributes.href === '#tile-0')).toHaveLength(80);
    expect(all.find(({ tag }) => tag === 'image').attributes.href).toMatch(/^data:image\/png;base64,iVBOR/);
  });

  it('is drawn for a map with a dangling link', () => {
    expect(previewOf(({ objects }) => (objects[1].properties[0].value = 99)).ofClass('leg')).toHaveLength(1);
  });

  it("keeps a level's name as text", () => {
    const name = '</text><script>alert("&")</script>';
    const { all } = previewOf(({ level }) => (level.name = name));
    expect(all.find(({ text }) => text === name).tag).toBe('text');
  });
});
