# Points, shapes and boxes on a plane, and places on a map.

- id: plane.fit
  title: a size scaled down to fit a box, keeping its proportions
  name: fit_within
  names: fit_inside scale_to_fit resize_to_fit fit_dimensions fit_image thumbnail_size fit_size fit_in_box
  params: {width: num, height: num, max_width: num, max_height: num}
  returns: "tuple[int]"
  phrases:
    - "(fit|resize|scale) ... (within|inside|to fit) ... (keep|preserve|maintain) aspect ratio"
    - "(resize|scale) ... to fit (inside|within|in)"
  about: width height image photo box pixel ratio size thumbnail max
  says: keeping the aspect ratio, without stretching; never enlarges or upscales; the new width and height, rounded to whole pixels; a max box; image or photo; never scale up; smaller images stay as they are; whole numbers
  javascript: |
    const scale = Math.min(1, maxWidth / width, maxHeight / height);
    return { width: Math.round(width * scale), height: Math.round(height * scale) };
  python: |
    scale = min(1, max_width / width, max_height / height)
    return round(width * scale), round(height * scale)
  test:
    javascript: "assert.deepEqual(f(400, 200, 100, 100), { width: 100, height: 50 })"
    python: "assert f(400, 200, 100, 100) == (100, 50)"
  knobs:
    pair:
      phrases: ["as (pair|array|tuple)"]
      javascript:
        "{ width: Math.round(width * scale), height: Math.round(height * scale) }": "[Math.round(width * scale), Math.round(height * scale)]"
      python: {return round(: return round(}
      examples: [{in: [400, 200, 100, 100], out: [100, 50]}]

- id: plane.height_for
  title: the height that keeps the proportions at a new width
  name: height_for_width
  names: scaled_height proportional_height
  params: {width: num, height: num, new_width: num}
  returns: int
  phrases: ["(new|scaled|proportional) height (for|given|from) new width"]
  about: width height ratio image
  says: keeping the aspect ratio; rounded to whole pixels
  javascript: "Math.round((height * newWidth) / width)"
  python: "round(height * new_width / width)"
  examples: [{in: [400, 300, 200], out: 150}]

- id: plane.circles
  title: whether two circles overlap or touch
  name: circles_collide
  names: circles_overlap circles_intersect circle_collision
  params: {a: record, b: record}
  returns: bool
  phrases: ["[two] =circles (collide|overlap|intersect|touch)", circle collision]
  about: circle radius collision game object ball centre distance
  says: each has x, y and r or radius; touching counts
  javascript: "Math.hypot(a.x - b.x, a.y - b.y) <= (a.r ?? a.radius) + (b.r ?? b.radius)"
  python: |
    reach = sum(circle.get("r", circle.get("radius")) for circle in (a, b))
    return math.hypot(a["x"] - b["x"], a["y"] - b["y"]) <= reach
  examples:
    - {in: [{x: 0, "y": 0, r: 2}, {x: 3, "y": 4, r: 3}], out: true}
    - {in: [{x: 0, "y": 0, r: 1}, {x: 3, "y": 4, r: 3}], out: false}
  knobs:
    strict:
      phrases: ["[just|only] touch (do not|not) count"]
      javascript: {"<=": "<"}
      python: {"<=": "<"}
      examples: [{in: [{x: 0, "y": 0, r: 2}, {x: 3, "y": 4, r: 3}], out: false}]

- id: plane.in_circle
  title: whether a point is in or on a circle
  name: point_in_circle
  names: is_inside_circle
  params: {x: num, "y": num, center_x: num, center_y: num, radius: num}
  returns: bool
  phrases: ["point (be|lie) (in|inside|within) circle"]
  says: on the edge counts
  javascript: "Math.hypot(x - centerX, y - centerY) <= radius"
  python: "math.hypot(x - center_x, y - center_y) <= radius"
  examples: [{in: [3, 4, 0, 0, 5], out: true}, {in: [4, 4, 0, 0, 5], out: false}]

- id: plane.in_rect
  title: whether a point is in or on a rectangle
  name: point_in_rect
  names: is_inside_rect point_in_rectangle contains_point hit_test
  params: {point: record, rect: record}
  returns: bool
  phrases: ["point (be|lie) (in|inside|within) (rectangle|rect|box)"]
  about: point rectangle click mouse edge
  says: the point has x and y; the rect has x, y, width and height; edges count as inside
  javascript: |
    return (
      point.x >= rect.x &&
      point.x <= rect.x + (rect.width ?? rect.w) &&
      point.y >= rect.y &&
      point.y <= rect.y + (rect.height ?? rect.h)
    );
  python: |
    return (
        0 <= point["x"] - rect["x"] <= rect["width"]
        and 0 <= point["y"] - rect["y"] <= rect["height"]
    )
  examples: [{in: [{x: 1, "y": 2}, {x: 0, "y": 0, width: 2, height: 2}], out: true}]

- id: plane.in_polygon
  title: whether a point is inside a polygon
  name: point_in_polygon
  names: is_inside_polygon
  params: {point: "list[num]", polygon: "list[list[num]]"}
  returns: bool
  phrases: ["point (be|lie) (in|inside|within) polygon", point in polygon]
  about: point polygon vertex tuple pair list
  says: ray casting; [x, y] points or vertices; concave shapes work; geofence
  javascript: |
    const [x, y] = point;
    const crossings = polygon.filter(([x1, y1], i) => {
      const [x2, y2] = polygon.at(i - 1);
      return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1);
    });
    return crossings.length % 2 === 1;
  python: |
    x, y = point
    inside = False
    for (x1, y1), (x2, y2) in pairwise([*polygon, *polygon[:1]]):
        if (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1):
            inside = not inside
    return inside
  examples: [{in: [[1, 1], [[0, 0], [4, 0], [0, 4]]], out: true}, {in: [[3, 3], [[0, 0], [4, 0], [0, 4]]], out: false}]

- id: plane.angle
  title: the direction from one point to another, in degrees from 0 to 360
  name: angle_between_points
  names: angle_to
  params: {x1: num, y1: num, x2: num, y2: num}
  returns: num
  phrases: ["angle (between two|from one) point [to another]"]
  about: angle point degree direction
  says: in degrees from 0 to 360; 0 is to the right, along the x axis; atan2
  javascript: "((Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI + 360) % 360"
  python: "math.degrees(math.atan2(y2 - y1, x2 - x1)) % 360"
  examples: [{in: [0, 0, 0, -1], out: 270}]
  knobs:
    radians:
      phrases: [in radian]
      javascript: {"*": "Math.atan2(y2 - y1, x2 - x1)"}
      python: {"*": "math.atan2(y2 - y1, x2 - x1)"}
      examples: [{in: [0, 0, 1, 0], out: 0}]

- id: plane.turn
  title: the shortest signed turn between two angles in degrees
  name: angle_difference
  names: shortest_angle angle_diff shortest_turn
  params: {start: num, end: num}
  returns: num
  phrases: ["(shortest|smallest) [signed] (turn|rotation|difference) between two (angle|heading|bearing)"]
  about: angle degree heading direction
  says: signed, from -180 to 180; in degrees; wraps around 360
  assumes: the result is signed
  javascript: "((((end - start) % 360) + 540) % 360) - 180"
  python: "(end - start + 180) % 360 - 180"
  examples: [{in: [350, 10], out: 20}, {in: [10, 350], out: -20}]
  knobs:
    unsigned:
      phrases: ["(always positive|absolute|unsigned)", "0 (to|and|-) 180"]
      javascript: {"*": "Math.abs(((((end - start) % 360) + 540) % 360) - 180)"}
      python: {"*": "abs((end - start + 180) % 360 - 180)"}
      examples: [{in: [10, 350], out: 20}]

- id: plane.rotate
  title: a point turned about another, anticlockwise
  name: rotate_point
  params: {point: any, center: any, degrees: num}
  returns: any
  phrases: ["rotate point (around|about) (another [point]|center|pivot)"]
  holds: ["{shape}"]
  says: by an angle in degrees; counter clockwise; x and y
  javascript: |
    const angle = (degrees * Math.PI) / 180;
    const [dx, dy] = [point.x - center.x, point.y - center.y];
    return {
      x: center.x + dx * Math.cos(angle) - dy * Math.sin(angle),
      y: center.y + dx * Math.sin(angle) + dy * Math.cos(angle),
    };
  python: |
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    dx, dy = point[0] - center[0], point[1] - center[1]
    return center[0] + dx * cos - dy * sin, center[1] + dx * sin + dy * cos
  test:
    javascript: "assert.equal(f({ x: 1, y: 0 }, { x: 0, y: 0 }, 90).y, 1)"
    python: "assert f((1, 0), (0, 0), 90)[1] == 1"

- id: plane.to_polar
  title: a point's radius and its angle in degrees
  name: to_polar
  names: cartesian_to_polar
  params: {x: num, "y": num}
  returns: "tuple[num]"
  phrases: ["cartesian [coordinate] <into> polar"]
  about: radius angle degree x y
  says: the radius and the angle in degrees
  javascript: "[Math.hypot(x, y), (Math.atan2(y, x) * 180) / Math.PI]"
  python: "math.hypot(x, y), math.degrees(math.atan2(y, x))"
  examples: [{in: [0, 2], out: [2, 90]}]

- id: plane.from_polar
  title: the x and y at a radius and an angle in degrees
  name: from_polar
  names: polar_to_cartesian
  params: {radius: num, degrees: num}
  returns: "tuple[num]"
  phrases: ["polar [coordinate] <into> cartesian"]
  says: the angle is in degrees
  javascript: |
    const angle = (degrees * Math.PI) / 180;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  python: "radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))"
  examples: [{in: [2, 0], out: [2, 0]}]

- id: plane.on_circle
  title: points spaced evenly round a circle
  name: points_on_circle
  names: circle_points regular_polygon
  params: {count: int, radius: num}
  returns: "list[list[num]]"
  phrases: ["point [evenly|equally] [spaced] (around|on|round) circle"]
  says: evenly spaced; [x, y] pairs; centred on the origin; starting at angle 0
  javascript: |
    return Array.from({ length: count }, (_, i) => {
      const angle = (2 * Math.PI * i) / count;
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    });
  python: |
    angles = (math.tau * i / count for i in range(count))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]
  examples: [{in: [2, 1], out: [[1, 0], [-1, 0]]}]

- id: plane.centroid
  title: the mean of points
  name: centroid
  names: center_of_points average_point
  params: {points: "list[list[num]]"}
  returns: "tuple[num]"
  phrases: ["(centroid|center|average position) of [<list> of] =points"]
  says: "[x, y] pairs; the mean x and mean y"
  python: "tuple(sum(axis) / len(points) for axis in zip(*points))"
  examples: [{in: [[[0, 0], [2, 4]]], out: [1, 2]}]

- id: plane.centroid_xy
  title: the mean x and y of points
  name: center_of
  names: centroid center_of_points average_point
  params: {points: "list[record]"}
  returns: record
  phrases: ["(centroid|center|average position) of [<list> of] {shape} [point]"]
  javascript: |
    const mean = (key) => points.reduce((sum, point) => sum + point[key], 0) / points.length;
    return { x: mean("x"), y: mean("y") };
  examples: [{in: [[{x: 0, "y": 0}, {x: 2, "y": 4}]], out: {x: 1, "y": 2}}]

- id: plane.bounds
  title: the least x and y, then the greatest x and y, of points
  name: bounding_box
  params: {points: "list[list[num]]"}
  returns: "tuple[num]"
  phrases: ["bounding box of [<list> of] [{shape}] =points"]
  says: "[x, y] pairs; min x, min y, max x, max y"
  missing: {when: ["empty [<list>]", no point]}
  javascript: |
    if (points.length === 0) return MISSING;
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis] ?? point["xy"[axis]]));
    return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  python: |
    if not points:
        return MISSING
    xs, ys = zip(*points)
    return min(xs), min(ys), max(xs), max(ys)
  examples: [{in: [[[0, 5], [2, 4]]], out: [0, 4, 2, 5]}]
  knobs:
    corners:
      phrases: ["\\( {shape} , {shape} \\)", "[two] corner"]
      javascript:
        "[Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]": "[Math.min, Math.max].map((pick) => [pick(...xs), pick(...ys)])"
      python: {"min(xs), min(ys), max(xs), max(ys)": "(min(xs), min(ys)), (max(xs), max(ys))"}
      examples: [{in: [[[0, 5], [2, 4]]], out: [[0, 4], [2, 5]]}]

- id: plane.path_length
  title: the length of the line through points in order
  name: path_length
  names: polyline_length total_path_distance
  params: {points: "list[any]"}
  returns: num
  phrases: ["[total] (length|distance) (of|along) (path|polyline)", "total distance ... =points in order"]
  about: point path distance tuple list
  says: "[x, y] pairs; straight lines between consecutive points; 0 for fewer than two"
  javascript: |
    const xy = points.map((point) => (Array.isArray(point) ? point : [point.x, point.y]));
    return xy
      .slice(1)
      .reduce((total, [x, y], i) => total + Math.hypot(x - xy[i][0], y - xy[i][1]), 0);
  python: "sum(math.dist(a, b) for a, b in pairwise(points))"
  examples: [{in: [[[0, 0], [3, 4], [3, 5]]], out: 6}]

- id: plane.perimeter
  title: the perimeter of a polygon
  name: polygon_perimeter
  params: {points: "list[list[num]]"}
  returns: num
  phrases: [perimeter of polygon]
  says: "[x, y] vertices; closed, back to the first"
  javascript: |
    return points.reduce(
      (total, [x, y], i) => total + Math.hypot(x - points.at(i - 1)[0], y - points.at(i - 1)[1]),
      0,
    );
  python: "sum(math.dist(point, points[i - 1]) for i, point in enumerate(points))"
  examples: [{in: [[[0, 0], [3, 0], [3, 4]]], out: 12}]

- id: plane.nearest
  title: the point closest to a target
  name: nearest_point
  names: closest_point nearest_enemy closest_enemy
  params: {target: any, points: "list[any]"}
  returns: any
  phrases: ["(nearest|closest) (point|enemy) to [given] (point|target|player|position)"]
  about: point tuple distance list position
  says: by straight line or Euclidean distance; x and y; the first wins a tie
  missing: {when: ["empty [<list>]", "<none_found>"]}
  javascript: |
    if (points.length === 0) return MISSING;
    const xy = (point) => (Array.isArray(point) ? point : [point.x, point.y]);
    const distance = (point) => Math.hypot(...xy(point).map((value, i) => value - xy(target)[i]));
    return points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
  python: |
    def xy(point):
        return (point["x"], point["y"]) if isinstance(point, dict) else point

    if not points:
        return MISSING
    return min(points, key=lambda point: math.dist(xy(point), xy(target)))
  examples: [{in: [[0, 0], [[5, 5], [1, 1]]], out: [1, 1]}]

- id: plane.slope
  title: the slope of the line through two points
  name: slope
  names: line_slope
  params: {x1: num, y1: num, x2: num, y2: num}
  returns: num
  phrases: ["(slope|gradient) (of line (through|between)|between) two point"]
  missing: {when: ["[line be] vertical [line]"]}
  javascript: |
    if (x1 === x2) return MISSING;
    return (y2 - y1) / (x2 - x1);
  python: |
    if x1 == x2:
        return MISSING
    return (y2 - y1) / (x2 - x1)
  examples: [{in: [0, 0, 2, 4], out: 2}, {in: [1, 0, 1, 4], out: null}]

- id: plane.collinear
  title: whether three points lie on one line
  name: are_collinear
  params: {a: "list[num]", b: "list[num]", c: "list[num]"}
  returns: bool
  phrases: [collinear, "three point (be|lie) on (same|one|straight) line"]
  javascript: "Math.abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) < 1e-9"
  python: "abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) < 1e-9"
  examples: [{in: [[0, 0], [1, 1], [3, 3]], out: true}, {in: [[0, 0], [1, 1], [3, 4]], out: false}]

- id: plane.to_segment
  title: the distance from a point to a line segment
  name: distance_to_segment
  names: point_segment_distance
  params: {point: "list[num]", start: "list[num]", end: "list[num]"}
  returns: num
  phrases: ["distance from point to [line] segment"]
  javascript: |
    const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
    const [px, py] = [point[0] - start[0], point[1] - start[1]];
    const t = Math.max(0, Math.min(1, (px * dx + py * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(px - t * dx, py - t * dy);
  python: |
    dx, dy = end[0] - start[0], end[1] - start[1]
    px, py = point[0] - start[0], point[1] - start[1]
    t = max(0, min(1, (px * dx + py * dy) / (dx * dx + dy * dy or 1)))
    return math.hypot(px - t * dx, py - t * dy)
  examples: [{in: [[1, 2], [0, 0], [4, 0]], out: 2}]

- id: plane.hull
  title: the convex hull of points, anticlockwise
  name: convex_hull
  params: {points: "list[list[num]]"}
  returns: "list[list[num]]"
  phrases: [convex hull]
  says: "(x, y) points; counter clockwise from the leftmost; monotone chain; collinear points are left out"
  javascript: |
    const sorted = [...points].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    const half = (ordered) => {
      const chain = [];
      for (const point of ordered) {
        while (chain.length > 1 && turn(chain.at(-2), chain.at(-1), point) <= 0) chain.pop();
        chain.push(point);
      }
      return chain.slice(0, -1);
    };
    return sorted.length < 2 ? sorted : [...half(sorted), ...half([...sorted].reverse())];
  python: |
    def turn(a, b, c):
        return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

    def half(ordered):
        chain = []
        for point in ordered:
            while len(chain) > 1 and turn(chain[-2], chain[-1], point) <= 0:
                chain.pop()
            chain.append(point)
        return chain[:-1]

    unique = sorted(set(map(tuple, points)))
    return unique if len(unique) < 2 else half(unique) + half(unique[::-1])
  examples: [{in: [[[0, 0], [1, 1], [4, 0], [0, 4]]], out: [[0, 0], [4, 0], [0, 4]]}]

- id: plane.iou
  title: the overlap of two boxes over their union
  name: intersection_over_union
  names: iou
  params: {a: "list[num]", b: "list[num]"}
  returns: num
  phrases: [intersection over union, "=iou"]
  says: boxes are [x1, y1, x2, y2]; 0 if they do not overlap
  javascript: |
    const area = ([x1, y1, x2, y2]) => Math.max(0, x2 - x1) * Math.max(0, y2 - y1);
    const shared = area(a.map((value, i) => (i < 2 ? Math.max : Math.min)(value, b[i])));
    return shared && shared / (area(a) + area(b) - shared);
  python: |
    def area(x1, y1, x2, y2):
        return max(0, x2 - x1) * max(0, y2 - y1)

    shared = area(max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3]))
    return shared / (area(*a) + area(*b) - shared) if shared else 0.0
  examples: [{in: [[0, 0, 2, 2], [0, 0, 2, 1]], out: 0.5}]

- id: geo.bearing
  title: the compass bearing from one place to another
  name: initial_bearing
  names: bearing bearing_between
  params: {lat1: num, lon1: num, lat2: num, lon2: num}
  returns: num
  phrases: ["[initial|compass] bearing (between|from) ... (coordinate|point|latitude|location)"]
  says: in degrees from 0 to 360, clockwise from north; GPS latitude and longitude
  javascript: |
    const [a, b, delta] = [lat1, lat2, lon2 - lon1].map((degrees) => (degrees * Math.PI) / 180);
    const north = Math.cos(a) * Math.sin(b) - Math.sin(a) * Math.cos(b) * Math.cos(delta);
    return ((Math.atan2(Math.sin(delta) * Math.cos(b), north) * 180) / Math.PI + 360) % 360;
  python: |
    a, b, delta = map(math.radians, (lat1, lat2, lon2 - lon1))
    north = math.cos(a) * math.sin(b) - math.sin(a) * math.cos(b) * math.cos(delta)
    return math.degrees(math.atan2(math.sin(delta) * math.cos(b), north)) % 360
  examples: [{in: [0, 0, 0, 10], out: 90}]

- id: geo.parse_dms
  title: degrees, minutes and seconds in text, as decimal degrees
  name: parse_dms
  names: dms_to_decimal parse_coordinate
  params: {text: str}
  returns: num
  phrases: ["(coordinate|gps|dms|degree minute second) ... decimal degree"]
  about: degree minute second coordinate gps string
  holds: ["negative for (s|south) and (w|west)"]
  says: written like 51°28'38"N; degrees, minutes and seconds; negative for south and west, S and W; GPS points
  javascript: |
    const [degrees, minutes = 0, seconds = 0] = text.match(/\d+(?:\.\d+)?/g).map(Number);
    return (degrees + minutes / 60 + seconds / 3600) * (/^-|[SW]$/i.test(text.trim()) ? -1 : 1);
  python: |
    value = sum(float(part) / 60**i for i, part in enumerate(re.findall(r"\d+(?:\.\d+)?", text)))
    return -value if re.search("^-|[SWsw]$", text.strip()) else value
  examples: [{in: ["51°30'36\"N"], out: 51.51}, {in: ["3°15'0\"W"], out: -3.25}]

- id: geo.to_dms
  title: decimal degrees as degrees, minutes and seconds, without the sign
  name: decimal_to_dms
  names: to_dms
  params: {degrees: num}
  returns: "tuple[num]"
  phrases: ["decimal degree <into> (dms|degree [,] minute [,] [and] second)"]
  javascript: |
    const seconds = Math.round(Math.abs(degrees) * 360000) / 100;
    return [
      Math.floor(seconds / 3600),
      Math.floor(seconds / 60) % 60,
      Number((seconds % 60).toFixed(2)),
    ];
  python: |
    minutes, seconds = divmod(round(abs(degrees) * 3600, 2), 60)
    return int(minutes // 60), int(minutes % 60), round(seconds, 2)
  examples: [{in: [51.51], out: [51, 30, 36]}]
