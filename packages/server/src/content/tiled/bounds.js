/**
 * The part of the map that players see. An infinite map ends where its tiles and spots do, unless they
 * still fill most of the size that it had before it was made infinite.
 */
export function boundsOf(map, layers, spots) {
    const { tilewidth, tileheight } = map;
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    const cover = (column, row) => {
        [left, right] = [Math.min(left, column), Math.max(right, column + 1)];
        [top, bottom] = [Math.min(top, row), Math.max(bottom, row + 1)];
    };
    if (map.infinite) {
        for (const { x, y } of spots)
            cover(Math.floor(x / tilewidth), Math.floor(y / tileheight));
        for (const layer of layers) {
            const [shiftX, shiftY] = [Math.round(layer.offsetX / tilewidth), Math.round(layer.offsetY / tileheight)];
            if (layer.kind === 'tiles')
                for (const [column, row] of layer.cells)
                    cover(column + shiftX, row + shiftY);
        }
    }
    const isInside = left >= 0 && top >= 0 && right <= map.width && bottom <= map.height;
    const fillsMost = (right - left) * (bottom - top) * 2 >= map.width * map.height;
    if (isInside && fillsMost)
        [left, top, right, bottom] = [0, 0, Math.max(map.width, 1), Math.max(map.height, 1)];
    return {
        x: left * tilewidth,
        y: top * tileheight,
        width: (right - left) * tilewidth,
        height: (bottom - top) * tileheight,
    };
}
