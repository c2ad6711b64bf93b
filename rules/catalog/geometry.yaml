# Areas, volumes, distances and angles.

- id: geometry.distance
  title: the distance between two points
  name: distance
  params: {ax: num, ay: num, bx: num, by: num}
  returns: num
  phrases: ["[euclidean] distance between [two|2] [2d] (point|coordinate)", euclidean distance]
  about: "2d plane coordinate"
  javascript: Math.hypot(bx - ax, by - ay)
  python: math.hypot(bx - ax, by - ay)
  examples: [{in: [0, 0, 3, 4], out: 5}]

- id: geometry.point_distance
  title: the distance between two things that have x and y
  name: distance
  params: {a: record, b: record}
  returns: num
  phrases:
    - "distance between [two|2] (point|object|sprite|position|player|entity) [that] [each] (with|have) x and y [property|key|field]"
    - "distance between [two|2] {shape} [point|object]"
  javascript: Math.hypot(b.x - a.x, b.y - a.y)
  python: 'math.hypot(b["x"] - a["x"], b["y"] - a["y"])'
  examples: [{in: [{x: 0, y: 0}, {x: 3, y: 4}], out: 5}]

- id: geometry.tuple_distance
  title: the distance between two coordinate lists
  name: distance
  params: {a: "tuple[num]", b: "tuple[num]"}
  returns: num
  phrases:
    - "[euclidean] distance between [two|2] (tuple|vector|3d point)"
    - '[euclidean] distance between [two|2] point [given] as [\( x , y \)] (tuple|<list>|pair)'
    - '[euclidean] distance between [two|2] \( x , y \) (point|tuple|pair)'
  javascript: "Math.hypot(...a.map((value, i) => value - b[i]))"
  python: math.dist(a, b)
  examples: [{in: [[0, 0], [3, 4]], out: 5}]

- id: geometry.manhattan
  title: the Manhattan distance
  name: manhattan_distance
  params: {a: "tuple[num]", b: "tuple[num]"}
  returns: num
  phrases: ["(manhattan|taxicab) distance [between [two|2] point]"]
  about: grid tuple
  javascript: "a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0)"
  python: sum(abs(p - q) for p, q in zip(a, b))
  examples: [{in: [[0, 0], [3, -4]], out: 7}]

- id: geometry.midpoint
  title: the midpoint
  name: midpoint
  params: {a: "tuple[num]", b: "tuple[num]"}
  returns: "tuple[num]"
  phrases: ["midpoint [(of|between) [two|2] point]"]
  javascript: "a.map((value, i) => (value + b[i]) / 2)"
  python: "tuple((p + q) / 2 for p, q in zip(a, b))"
  examples: [{in: [[0, 0], [4, 2]], out: [2, 1]}]

- id: geometry.haversine
  title: the great-circle distance in kilometers
  name: haversine
  names: haversine_km distance_km great_circle_distance haversine_distance geo_distance
  params: {lat_a: num, lon_a: num, lat_b: num, lon_b: num}
  returns: num
  phrases:
    - "haversine [distance|formula]"
    - great circle distance
    - "distance [in (km|kilometer)] between [two|2] (gps|lat [/] (long|lon|lng)|latitude (and|/) longitude) [coordinate|point|pair]"
  about: km kilometer earth latitude longitude coordinate degree distance
  holds: ["[earth] radius [of|be|=] 6371 [km]", "no rounding"]
  says: in km; latitude and longitude in degrees; lat, lon, lng; the earth's radius is 6371; great circle distance between two GPS points or coordinates on a map
  javascript: |
    const radians = (degrees) => (degrees * Math.PI) / 180;
    const h =
      Math.sin(radians(latB - latA) / 2) ** 2 +
      Math.cos(radians(latA)) * Math.cos(radians(latB)) * Math.sin(radians(lonB - lonA) / 2) ** 2;
    return 2 * 6371 * Math.asin(Math.sqrt(h));
  python: |
    p1, p2 = math.radians(lat_a), math.radians(lat_b)
    h = math.sin((p2 - p1) / 2) ** 2
    h += math.cos(p1) * math.cos(p2) * math.sin(math.radians(lon_b - lon_a) / 2) ** 2
    return 2 * 6371 * math.asin(math.sqrt(h))
  examples: [{in: [0, 0, 0, 1], out: 111.19492664456}]
  knobs:
    miles:
      phrases: ["[in] mile"]
      javascript: {"6371": "3958.8"}
      python: {"6371": "3958.8"}
      examples: [{in: [0, 0, 0, 0], out: 0}]

- id: geometry.is_triangle
  title: whether three sides make a triangle
  name: is_triangle
  params: {a: num, b: num, c: num}
  returns: bool
  phrases: ["(form|make) [valid] triangle", valid triangle, triangle inequality]
  about: three side length
  javascript: "a + b > c && a + c > b && b + c > a"
  python: "a + b > c and a + c > b and b + c > a"
  examples: [{in: [3, 4, 5], out: true}, {in: [1, 2, 3], out: false}]

- id: geometry.is_right
  title: whether the sides make a right triangle
  name: is_right_triangle
  params: {a: num, b: num, c: num}
  returns: bool
  phrases: ["(be|form|make) right [angle|angled] triangle", "pythagorean (triple|triplet)"]
  about: three side length
  javascript: |
    const [x, y, z] = [a, b, c].sort((p, q) => p - q);
    return x > 0 && Math.abs(Math.hypot(x, y) - z) <= 1e-9 * z;
  python: |
    x, y, z = sorted((a, b, c))
    return x > 0 and math.isclose(math.hypot(x, y), z)
  examples: [{in: [5, 3, 4], out: true}, {in: [2, 3, 4], out: false}]

- id: geometry.triangle_kind
  title: the kind of triangle
  name: triangle_type
  names: classify_triangle triangle_kind
  params: {a: num, b: num, c: num}
  returns: str
  phrases: ["equilateral [,] isosceles [,] or scalene", "(classify triangle|triangle type|(type|kind) of triangle)"]
  about: three side length triangle
  says: equilateral, isosceles or scalene; from three side lengths
  javascript: '["equilateral", "isosceles", "scalene"][new Set([a, b, c]).size - 1]'
  python: '["equilateral", "isosceles", "scalene"][len({a, b, c}) - 1]'
  examples: [{in: [2, 2, 3], out: isosceles}]
  knobs:
    checked: {phrases: ["[or] {refusal:quoted} (if|when) (side|they) (can not|do not) (make|form) triangle"], says: "flat or degenerate ones are invalid too; the triangle inequality", params: {refusal: str}, javascript: {"^": "if (a + b <= c || a + c <= b || b + c <= a) return refusal;\n"}, python: {"^": "if a + b <= c or a + c <= b or b + c <= a:\n    return refusal\n"}, examples: [{in: [1, 2, 3, invalid], out: invalid}]}

- id: geometry.heron
  title: the area of a triangle from its sides
  name: triangle_area
  params: {a: num, b: num, c: num}
  returns: num
  phrases: ["(heron|herons) [formula]", "(area of triangle|triangle area) (from|given|with) (three|3) side [length]"]
  about: area triangle side
  javascript: |
    const s = (a + b + c) / 2;
    return Math.sqrt(s * (s - a) * (s - b) * (s - c));
  python: |
    s = (a + b + c) / 2
    return math.sqrt(s * (s - a) * (s - b) * (s - c))
  examples: [{in: [3, 4, 5], out: 6}]

- id: geometry.rectangles_overlap
  title: whether two rectangles overlap
  name: rectangles_overlap
  params: {a: record, b: record}
  returns: bool
  phrases: ["[two|2] (rectangle|box|rect) (overlap|intersect|collide)", "(aabb|rectangle|bounding box) collision [detection]"]
  holds: ["touch [edge] do not count"]
  about: x y width height axis aligned
  assumes: each has x, y, width and height, and touching edges do not count
  javascript: "a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height"
  python: 'all(a[p] < b[p] + b[size] and b[p] < a[p] + a[size] for p, size in [("x", "width"), ("y", "height")])'
  examples:
    - {in: [{x: 0, y: 0, width: 2, height: 2}, {x: 1, y: 1, width: 2, height: 2}], out: true}
    - {in: [{x: 0, y: 0, width: 2, height: 2}, {x: 2, y: 0, width: 2, height: 2}], out: false}
  knobs:
    short_names: {phrases: ["x , y , w , h"], javascript: {"*": "a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h"}, python: {'"width"': '"w"', '"height"': '"h"'}, examples: [{in: [{x: 0, y: 0, w: 2, h: 2}, {x: 1, y: 1, w: 2, h: 2}], out: true}]}

- id: geometry.aspect_ratio
  title: "the aspect ratio, such as 16:9"
  name: aspect_ratio
  params: {width: int, height: int}
  returns: str
  phrases: [aspect ratio]
  about: width height simplified image
  says: "reduced to lowest terms; simplified with the gcd; \"16:9\""
  javascript: |
    const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
    return `${width / gcd(width, height)}:${height / gcd(width, height)}`;
  python: |
    divisor = math.gcd(width, height)
    return f"{width // divisor}:{height // divisor}"
  examples: [{in: [1920, 1080], out: "16:9"}]

- id: geometry.compass
  title: the compass direction
  name: compass_direction
  names: degrees_to_compass wind_direction bearing_to_compass heading
  params: {degrees: num}
  returns: str
  phrases: ["(degree|bearing|heading|angle) <into> (compass|cardinal) (direction|point)"]
  about: wind
  holds: ["(8|eight) (point|direction)"]
  says: "8 or eight points; N, NE, E, SE, S, SW, W, NW; 0 is north; wraps around 360; the nearest; 45 degrees each"
  javascript: '["N", "NE", "E", "SE", "S", "SW", "W", "NW"][((Math.round(degrees / 45) % 8) + 8) % 8]'
  python: '["N", "NE", "E", "SE", "S", "SW", "W", "NW"][math.floor(degrees / 45 + 0.5) % 8]'
  examples: [{in: [350], out: N}, {in: [90], out: E}]

- id: geometry.normalize_angle
  title: the angle from 0 up to 360
  name: normalize_angle
  params: {degrees: num}
  returns: num
  phrases: ["(normalize|wrap) angle"]
  about: degree range
  holds: ["[to|between|into] 0 (to|and|-) 360"]
  javascript: "((degrees % 360) + 360) % 360"
  python: "degrees % 360"
  examples: [{in: [-90], out: 270}]

- id: geometry.circle_area
  title: the area of a circle
  name: circle_area
  params: {radius: num}
  returns: num
  phrases: [area of circle, circle area]
  about: radius pi
  javascript: "Math.PI * radius ** 2"
  python: "math.pi * radius**2"
  examples: [{in: [3], out: 28.2743338823}]

- id: geometry.circle_circumference
  title: the circumference of a circle
  name: circle_circumference
  params: {radius: num}
  returns: num
  phrases: ["(circumference|perimeter) of circle", "circle (circumference|perimeter)"]
  about: radius pi
  javascript: "2 * Math.PI * radius"
  python: "2 * math.pi * radius"
  examples: [{in: [3], out: 18.8495559215}]

- id: geometry.rectangle_area
  title: the area of a rectangle
  name: rectangle_area
  params: {width: num, height: num}
  returns: num
  phrases: ["area of (rectangle|room)", "(rectangle|room) area"]
  about: width height length
  javascript: "width * height"
  python: "width * height"
  examples: [{in: [3, 4], out: 12}]

- id: geometry.rectangle_perimeter
  title: the perimeter of a rectangle
  name: rectangle_perimeter
  params: {width: num, height: num}
  returns: num
  phrases: [perimeter of rectangle, rectangle perimeter]
  about: width height length
  javascript: "2 * (width + height)"
  python: "2 * (width + height)"
  examples: [{in: [3, 4], out: 14}]

- id: geometry.square_area
  title: the area of a square
  name: square_area
  params: {side: num}
  returns: num
  phrases: [area of square, square area]
  about: side length
  javascript: "side ** 2"
  python: "side**2"
  examples: [{in: [3], out: 9}]

- id: geometry.square_perimeter
  title: the perimeter of a square
  name: square_perimeter
  params: {side: num}
  returns: num
  phrases: [perimeter of square, square perimeter]
  about: side length
  javascript: "4 * side"
  python: "4 * side"
  examples: [{in: [3], out: 12}]

- id: geometry.triangle_area
  title: the area of a triangle
  name: triangle_area
  params: {base: num, height: num}
  returns: num
  phrases: [area of triangle, triangle area]
  about: base height
  javascript: "base * height / 2"
  python: "base * height / 2"
  examples: [{in: [3, 4], out: 6.0}]

- id: geometry.trapezoid_area
  title: the area of a trapezoid
  name: trapezoid_area
  params: {a: num, b: num, height: num}
  returns: num
  phrases: ["area of (trapezoid|trapezium)", "(trapezoid|trapezium) area"]
  about: a b height base parallel side
  javascript: "(a + b) * height / 2"
  python: "(a + b) * height / 2"
  examples: [{in: [3, 4, 5], out: 17.5}]

- id: geometry.sphere_volume
  title: the volume of a sphere
  name: sphere_volume
  params: {radius: num}
  returns: num
  phrases: [volume of sphere, sphere volume]
  about: radius
  javascript: "4 / 3 * Math.PI * radius ** 3"
  python: "4 / 3 * math.pi * radius**3"
  examples: [{in: [3], out: 113.0973355292}]

- id: geometry.sphere_surface_area
  title: the surface area of a sphere
  name: sphere_surface_area
  params: {radius: num}
  returns: num
  phrases: [surface area of sphere, sphere surface area]
  about: radius
  javascript: "4 * Math.PI * radius ** 2"
  python: "4 * math.pi * radius**2"
  examples: [{in: [3], out: 113.0973355292}]

- id: geometry.cylinder_volume
  title: the volume of a cylinder
  name: cylinder_volume
  params: {radius: num, height: num}
  returns: num
  phrases: [volume of cylinder, cylinder volume]
  about: radius height
  javascript: "Math.PI * radius ** 2 * height"
  python: "math.pi * radius**2 * height"
  examples: [{in: [3, 4], out: 113.0973355292}]

- id: geometry.cylinder_surface_area
  title: the surface area of a cylinder
  name: cylinder_surface_area
  params: {radius: num, height: num}
  returns: num
  phrases: [surface area of cylinder, cylinder surface area]
  about: radius height
  javascript: "2 * Math.PI * radius * (radius + height)"
  python: "2 * math.pi * radius * (radius + height)"
  examples: [{in: [3, 4], out: 131.9468914508}]

- id: geometry.cone_volume
  title: the volume of a cone
  name: cone_volume
  params: {radius: num, height: num}
  returns: num
  phrases: [volume of cone, cone volume]
  about: radius height
  javascript: "Math.PI * radius ** 2 * height / 3"
  python: "math.pi * radius**2 * height / 3"
  examples: [{in: [3, 4], out: 37.6991118431}]

- id: geometry.cube_volume
  title: the volume of a cube
  name: cube_volume
  params: {side: num}
  returns: num
  phrases: [volume of cube, cube volume]
  about: side length edge
  javascript: "side ** 3"
  python: "side**3"
  examples: [{in: [3], out: 27}]

- id: geometry.box_volume
  title: the volume of a box
  name: box_volume
  params: {length: num, width: num, height: num}
  returns: num
  phrases: ["volume of (box|cuboid|rectangular prism)", "(box|cuboid|rectangular prism) volume"]
  about: length width height
  javascript: "length * width * height"
  python: "length * width * height"
  examples: [{in: [3, 4, 5], out: 60}]

- id: geometry.circle_area_diameter
  title: the area of a circle from its diameter
  name: circle_area_from_diameter
  params: {diameter: num}
  returns: num
  phrases: ["(area of circle|circle area) (from|given|with|use) diameter"]
  javascript: "Math.PI * (diameter / 2) ** 2"
  python: "math.pi * (diameter / 2) ** 2"
  examples: [{in: [2], out: 3.14159265359}]

- id: geometry.hypotenuse
  title: the hypotenuse
  name: hypotenuse
  params: {a: num, b: num}
  returns: num
  phrases: [hypotenuse, "(pythagorean|pythagoras) theorem"]
  about: right angled triangle side leg length
  holds: ["(two|2) [other|shorter] (side|leg)"]
  javascript: Math.hypot(a, b)
  python: math.hypot(a, b)
  examples: [{in: [3, 4], out: 5}]

- id: geometry.polygon_area
  title: the area of a polygon, by the shoelace formula
  name: polygon_area
  params: {points: "list[tuple[num]]"}
  returns: num
  phrases: ["area of [simple] polygon", polygon area, "shoelace [formula]"]
  about: point vertex coordinate
  holds: ["(either|any) [winding] (direction|order)", "[<list> of] \\( x , y \\) [point|tuple|pair]"]
  javascript: "Math.abs(points.reduce((sum, [x, y], i) => sum + points.at(i - 1)[0] * y - points.at(i - 1)[1] * x, 0)) / 2"
  python: "abs(sum(points[i - 1][0] * y - points[i - 1][1] * x for i, (x, y) in enumerate(points))) / 2"
  examples: [{in: [[[0, 0], [4, 0], [0, 3]]], out: 6}]
