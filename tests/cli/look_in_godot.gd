# Shows res://map.glb from above, and prints what a ray at the middle meets and how colourful the picture is.
extends SceneTree

var frames = 0
var camera = Camera.new()

func _initialize():
	root.add_child(load("res://map.glb").instance())
	root.add_child(camera)
	camera.translation = Vector3(20, 32, 42)
	camera.rotation_degrees = Vector3(-52, 0, 0)
	camera.fov = 45

# Godot 3 drops the extras when it imports, so the manual has this function read them from the file.
func extras_of(path, node_name):
	var file = File.new()
	file.open(path, File.READ)
	file.seek(12)
	var length = file.get_32()
	file.seek(20)
	for node in parse_json(file.get_buffer(length).get_string_from_utf8()).nodes:
		if node.name == node_name:
			return node.get("extras", {})

func _idle(_delta):
	frames += 1
	if frames != 4:
		return false
	var place = OS.get_environment("PLACE").split_floats(" ")
	var hit = root.world.direct_space_state.intersect_ray(Vector3(place[0], 99, place[1]), Vector3(place[0], -99, place[1]))
	var picture = root.get_texture().get_data()
	picture.flip_y()
	picture.save_png("res://picture.png")
	print("ground at %.3f" % hit.position.y if hit else "no collision")
	print("width %d" % extras_of("res://map.glb", "game").width)
	quit()
