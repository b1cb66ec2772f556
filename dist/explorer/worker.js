(function(){
"use strict";
const wide=typeof BigInt==="function"?BigInt:Number;
const isPlain=(x)=>typeof x==="number";
const top=(x)=>(isPlain(x)?wide(x):x.n);
const bottom=(x)=>(isPlain(x)?wide(1):x.d);
const powerOfTen=(places)=>wide("1"+"0".repeat(places));
const isWhole=Number.isSafeInteger;
function gcd(a,b){
	while(b)[a,b]=[b,a%b];
	return a<0?-a:a;
}
function ratio(n,d){
	if(!d)return 0;
	const common=d<0?-gcd(n,d):gcd(n,d);
	const exact={n:n/common,d:d/common};
	return Number(exact.d)===1&&isWhole(Number(exact.n))?Number(exact.n):exact;
}
const bothWhole=(a,b)=>isPlain(a)&&isPlain(b);
function add(a,b){
	if(bothWhole(a,b)&&isWhole(a+b))return a+b;
	return ratio(top(a)*bottom(b)+top(b)*bottom(a),bottom(a)*bottom(b));
}
function multiply(a,b){
	if(bothWhole(a,b)&&isWhole(a*b))return a*b;
	return ratio(top(a)*top(b),bottom(a)*bottom(b));
}
const negate=(x)=>multiply(x,-1);
const subtract=(a,b)=>add(a,negate(b));
const divide=(a,b)=>ratio(top(a)*bottom(b),bottom(a)*top(b));
const modulo=(a,b)=>(b?subtract(a,multiply(b,floor(divide(a,b)))):0);
const compare=(a,b)=>(bothWhole(a,b)?a-b:Number(top(subtract(a,b))));
const lower=(a,b)=>(compare(a,b)<=0?a:b);
const higher=(a,b)=>(compare(a,b)>=0?a:b);
const clamp=(x,least,most)=>higher(least,lower(x,most));
const abs=(x)=>higher(x,negate(x));
const ceil=(x)=>negate(floor(negate(x)));
function floor(x){
	return isPlain(x)?x:ratio(x.n-(((x.n%x.d)+x.d)%x.d),x.d);
}
function round(x,places){
	if(isPlain(x))return x;
	const scale=Number(powerOfTen(clamp(places,0,12)));
	return divide(floor(add(multiply(x,scale),divide(1,2))),scale);
}
function wholeRoot(n){
	let root=n;
	for(let next=n;next>0;){
		root=next;
		next=top(floor(ratio(root*root+n,wide(2)*root)));
		if(next>=root)break;
	}
	return root;
}
function sqrt(x){
	if(compare(x,0)<=0)return 0;
	if(wide===Number)return readNumber(Math.sqrt(top(x)/bottom(x)).toFixed(6));
	const root=ratio(wholeRoot(top(x)),wholeRoot(bottom(x)));
	if(!compare(multiply(root,root),x))return root;
	return ratio(wholeRoot(top(floor(ratio(top(x)*powerOfTen(24),bottom(x))))),powerOfTen(12));
}
const withPlainMinus=(text)=>text.replace(/[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/g,"-");
function readNumber(text){
	const tidy=withPlainMinus(text.trim());
	const parts=tidy.length<=40&&/^([+-]?)(?=\.?\d)(\d*)\.?(\d*)(?:e([+-]?\d\d?))?$/i.exec(tidy);
	if(!parts)return undefined;
	const shift=Number(parts[4]||0)-parts[3].length;
	return ratio(wide(parts[1]+parts[2]+parts[3])*powerOfTen(Math.max(shift,0)),powerOfTen(Math.max(-shift,0)));
}
function digits(x){
	if(isPlain(x))return String(x);
	let[places,rest]=[0,x.d];
	for(;gcd(rest,wide(10))>1;places++)rest/=gcd(rest,wide(10));
	if(rest>1)return digits(round(x,4));
	const scaled=String((top(abs(x))*powerOfTen(places))/x.d).padStart(places+1,"0");
	const point=scaled.length-places;
	return(x.n<0?"-":"")+scaled.slice(0,point)+(places?"."+scaled.slice(point):"");
}
function same(a,b){
	if(Array.isArray(a))return a.length===b.length&&a.every((item,index)=>same(item,b[index]));
	return a===b||Boolean(a&&b&&a.d&&a.n===b.n&&a.d===b.d);
}
const truth=(value)=>Boolean(Array.isArray(value)?value.length:value);
const among=(item,items)=>items.some((other)=>same(item,other));
const sum=(items)=>items.reduce(add,0);
const lowest=(items)=>(items.length?items.reduce(lower):0);
const highest=(items)=>(items.length?items.reduce(higher):0);
const nth=(items,n,blank)=>(n>=1&&n<=items.length?items[n-1]:blank);
const unique=(items)=>items.filter((item,index)=>!among(item,items.slice(0,index)));
const signed=(x)=>(compare(x,0)<0?"":"+")+digits(x);
const otherwise=(value,fallback)=>(truth(value)?value:fallback());
const fieldOf=(row,name,blank)=>(row&&name?row.get(name):blank);
function range(first,last){
	const length=clamp(add(subtract(last,first),1),0,1000);
	return Array.from({length},(_,index)=>add(first,index));
}
function table(columns,rows){
	const byId=new Map(rows.map((row)=>[row[0],row]));
	return{
		ids:rows.slice(1).map(([id])=>id),
		has:(id)=>Boolean(id)&&byId.has(id),
		cell:(id,column)=>(byId.get(id)||rows[0])[columns.indexOf(column)],
	};
}
const MOST_EXPLOSIONS=20;
const MOST_ROUNDS=20;
const CLAUSE="(?:!!?|ro?)(?:[<>=]?\\d{1,7})?|[kd][hl][1-9]\\d{0,2}|[<>=]\\d{1,7}";
function clausesOf(suffix){
	const found=suffix.split("[")[0].match(new RegExp(CLAUSE,"g"))||[];
	const bySort={};
	for(const clause of found)bySort[{"!":"explode",r:"reroll",k:"keep",d:"keep"}[clause[0]]||"success"]=clause;
	return Object.keys(bySort).length===found.length?bySort:null;
}
function facesTest(clause,otherwise){
	if(!clause)return()=>false;
	const[,sign,number]=/([<>]?)(\d+)/.exec(clause)||["","",otherwise];
	return(face)=>face===Number(number)||sign===(face>number?">":"<");
}
function keepAndCount(dice,{keep,success}){
	const kept=dice.filter((die)=>!die.isRerolled);
	if(keep){
		const[way,count]=[/kh|dl/.test(keep)?-1:1,Number(keep.slice(2))];
		kept.sort((a,b)=>way*(a.value-b.value)||dice.indexOf(a)-dice.indexOf(b));
		const dropped=kept.splice(keep[0]==="k"?count:Math.max(0,kept.length-count));
		dropped.forEach((die)=>(die.isDropped=true));
	}
	kept.forEach((die)=>(die.isSuccess=facesTest(success)(die.value)));
	const total=success?kept.filter((die)=>die.isSuccess).length:sum(kept.map((die)=>die.value));
	return{total,dice,kept:kept.map((die)=>die.value),dropped:dice.filter((die)=>die.isDropped).map((die)=>die.value)};
}
function compounded(chain){
	const parts=chain.filter((die)=>!die.isRerolled).map((die)=>die.value);
	return chain.filter((die)=>die.isRerolled).concat({value:sum(parts),isExploded:parts.length>1});
}
function settle(number,sides,suffix,plain){
	const clauses=clausesOf(suffix);
	const lowest=suffix[0]==="F"?-1:1;
	const[highest,isOnce]=[lowest+sides-1,/^ro/.test(clauses.reroll||"")];
	const[asksReroll,explodes]=[facesTest(clauses.reroll,lowest),facesTest(clauses.explode,highest)];
	const rerolls=(face)=>asksReroll(face)&&(isOnce||!asksReroll(lowest)||!asksReroll(highest));
	const chains=Array.from({length:number},()=>[]);
	for(let[pending,round]=[chains,0];pending.length;round++){
		const standing=round>=MOST_ROUNDS&&Array.from({length:sides},(_,place)=>lowest+place).filter((face)=>isOnce||!rerolls(face));
		const faces=plain(pending.length,standing?standing.length:sides);
		pending=pending.filter((chain,place)=>{
			const value=standing?standing[faces[place]-1]:faces[place]+lowest-1;
			const isRerolled=rerolls(value)&&!(isOnce&&chain.length&&chain[chain.length-1].isRerolled);
			const isExploded=!isRerolled&&explodes(value)&&chain.filter((die)=>die.isExploded).length<MOST_EXPLOSIONS;
			chain.push({value,isRerolled,isExploded});
			return isRerolled||isExploded;
		});
	}
	return keepAndCount([].concat(...chains.map((chain)=>(/^!!/.test(clauses.explode||"")?compounded(chain):chain))),clauses);
}
const spellHandful=(number,sides,suffix)=>`${number}d${suffix[0] === "F" ? "" : sides}${suffix}`;
const LARGEST=1e15-1;
function numberType(trim){
	const type={
		numeric:true,
		complaint:"Not a number",
		trim,
		fit:(x,{min=-LARGEST,max=LARGEST})=>clamp(trim(x),min,max),
		read(text,field){
			const x=readNumber(text);
			return x===undefined?x:type.fit(x,field);
		},
		isPastLimit:(text,field)=>compare(trim(readNumber(text)),type.read(text,field)),
	};
	return type;
}
const INTEGER=numberType(floor);
const NUMBER=numberType((x)=>round(x,12));
const TEXT={read:(text)=>text};
const BOOLEAN={
	read:(text)=>(text?/^(1|true|on|yes)$/i.test(text):undefined),
	check:(text)=>/^(1|0|true|false)$/i.test(text)||undefined,
};
const CHOICE={
	complaint:"No longer offered",
	read:(text,field)=>
		field.table.has(text)||(!text&&field.optional)?text:field.renamed&&field.renamed.get(text),
	fit:(id,field)=>id||(field.optional?"":field.default),
};
const readAs=(field,text)=>(text===undefined?text:field.type.read(text,field));
const fit=(field,value)=>(field.type.fit?field.type.fit(value,field):value);
function toText(value){
	if(typeof value==="boolean")return value?"1":"0";
	if(Array.isArray(value))return value.map(toText).join(", ");
	return typeof value==="string"?value:digits(value);
}
const plainObject=(...sources)=>Object.assign(Object.create(null),...sources);
function readJson(text){
	try{
		return plainObject(JSON.parse(text));
	}catch(error){
		return plainObject();
	}
}
const hashOf=(text,start)=>[...text].reduce((sum,letter)=>Math.imul(sum^letter.charCodeAt(0),16777619)>>>0,start);
const THIS_ROW=1;
const EVERY_ROW=2;
const graph=new Map();
const fieldsOf=(listId)=>(listId?RULES.lists[listId].fields:RULES.attributes);
const keyOf=(listId,name)=>(listId?`${listId}.${name}`:name);
const keysOf=(listId)=>Object.keys(fieldsOf(listId)).map((name)=>keyOf(listId,name));
const reaching=(keys=[],reach=EVERY_ROW)=>keys.map((key)=>[key,reach]);
const dependents=(key,reach)=>graph.get(key).readers.map(([reader,how])=>[reader,Math.max(how,reach)]);
const isFor=({kinds},kind)=>!kinds||!kind||kinds.includes(kind);
function ofKind(reached,kind){
	const holder=({listId,field})=>(listId?RULES.lists[listId]:field);
	return reached.filter(([key])=>isFor(holder(graph.get(key)),kind));
}
function sources(key,reach){
	const{reads,own}=graph.get(key).field;
	return reaching(reads).concat(reaching(own,reach));
}
function buildGraph(){
	for(const listId of["",...Object.keys(RULES.lists)]){
		if(listId)graph.set(listId,{listId,field:{},readers:[]});
		for(const[name,field]of Object.entries(fieldsOf(listId))){
			graph.set(keyOf(listId,name),{listId,name,field,readers:[]});
		}
	}
	for(const reader of graph.keys()){
		for(const[key,reach]of sources(reader,THIS_ROW))graph.get(key).readers.push([reader,reach]);
	}
}
function spread(seeds,neighbours,kind){
	const reached=new Map();
	for(const pending=ofKind(seeds,kind);pending.length;){
		const[key,reach]=pending.pop();
		if(reach>(reached.get(key)||0)){
			reached.set(key,reach);
			pending.push(...ofKind(neighbours(key,reach),kind));
		}
	}
	return reached;
}
class Request{
	constructor(rowId,attributes){
		Object.assign(this,{rowId,attributes:new Set(attributes),lists:new Map()});
	}
	list(listId){
		if(!this.lists.has(listId))this.lists.set(listId,{names:new Set(),ownNames:new Set(),isOrdered:false});
		return this.lists.get(listId);
	}
	add(listId,name,isInEveryRow){
		(listId?this.list(listId)[isInEveryRow?"names":"ownNames"]:this.attributes).add(name);
	}
}
const changesOf=(attributes,rows=[],removed=[])=>({attributes,rows,removed});
const withLines=(notice,lines)=>[...new Set((notice||"").split("\n").concat(lines))].filter(Boolean).join("\n");
function notify(host,line,then){
	host.read(new Request("",["rp_notice"]),({attributes})=>
		host.write(changesOf({rp_notice:withLines(attributes.get("rp_notice"),[line])}),then)
	);
}
const fieldWords=({listId,fields},name)=>fields[name].label+(listId?` in ${RULES.lists[listId].label}`:"");
function faultWords(record,name){
	const holds=`${fieldWords(record, name)} holds "${record.entry(name)}"`;
	if(record.fault(name)==="unreadable")return`${holds}, which is ${record.fields[name].type.complaint.toLowerCase()}.`;
	return`${holds}, which counts as ${toText(record.get(name))} under these rules.`;
}
function checkFields(run,reads,own){
	const{character,values}=run;
	const faults=new Set();
	for(const[key,reach]of spread(reaching(reads).concat(reaching(own,THIS_ROW)),sources,character.plan.kind)){
		const{listId,name,field}=graph.get(key);
		const records=!field.type||field.table?[]:!listId?[character.top]:reach===EVERY_ROW?character.rows(listId):[values.row];
		records.filter((record)=>record.fault(name)==="unreadable").forEach((record)=>faults.add(faultWords(record,name)));
	}
	if(faults.size)run.refuse([...faults].sort().join(" "));
}
class Stop{
	constructor(why){
		Object.assign(this,why);
	}
}
class ActionRun{
	constructor(character,action,faces,isRehearsal){
		Object.assign(this,{character,action,faces,isRehearsal});
		Object.assign(this,{asked:0,throws:[],notes:[],secrets:[],assigned:[],added:[],removed:[],scene:{}});
		this.values=Object.create(Object.assign(Object.create(null),action.blanks));
	}
	made(name){
		return Object.prototype.hasOwnProperty.call(this.values,name);
	}
	roll(name,formula){
		const before=this.throws.length;
		const value=formula();
		const throws=this.throws.slice(before);
		const all=(part)=>[].concat(...throws.map((each)=>each[part]));
		throws.forEach((each)=>Object.assign(each,{result:name}));
		Object.assign(this.values,{[name]:value,[`${name}.natural`]:sum(all("total")),[`${name}.faces`]:all("kept"),[`${name}.dropped`]:all("dropped")});
	}
	dice(count,sides,suffix){
		const[number,size]=[clamp(count,0,999),clamp(sides,0,1000000)];
		if(!number||!size)return 0;
		const fall=settle(number,size,suffix,(more,among)=>{
			const faces=this.faces[this.asked++]||(this.isRehearsal&&Array(more).fill(1));
			if(!faces)throw new Stop({handful:`${more}d${among}`,isFate:suffix[0]==="F"&&among===size});
			return faces;
		});
		this.throws.push(Object.assign(fall,{handful:spellHandful(number,size,suffix),sides:size}));
		return fall.total;
	}
	set(record,name,wanted){
		const field=this.character.holds(record)&&name&&record.fields[name];
		if(!field||!this.character.has(field))return;
		const now=record.get(name);
		if(this.action.isMigration){
			const value=field.type.numeric?field.type.trim(wanted):fit(field,wanted);
			if(!field.follow||!same(value,now)||record.fault(name))record.enter(name,toText(value));
			return;
		}
		const most=field.pool&&record.get(`${name}_max`);
		const value=fit(field,field.pool?clamp(wanted,0,most):wanted);
		if(field.pool&&compare(now,most)>0&&compare(wanted,most)>0){
			this.say(-1,`${fieldWords(record, name)} was above its maximum, and is now ${toText(value)}.`);
		}
		this.assigned.push({record,name,before:now,value,wanted});
		if(!same(value,now))record.enter(name,toText(value));
	}
	clear(record,name){
		const field=this.character.holds(record)&&name&&record.fields[name];
		if(!field||!this.character.has(field))return;
		const before=record.get(name);
		record.enter(name,undefined);
		this.assigned.push({record,name,before,value:record.get(name),wanted:record.get(name)});
	}
	add(listId,values){
		if(!this.character.has(RULES.lists[listId]))return null;
		const row=this.character.addRow(listId);
		this.added.push(row);
		Object.entries(values).forEach(([name,value])=>this.set(row,name,value));
		return row;
	}
	remove(row){
		if(!this.character.holds(row))return;
		this.removed.push(row);
		this.character.removeRow(row);
	}
	say(step,text){
		if(text)this.notes.push({step,text});
	}
	whisper(text){
		if(text)this.secrets.push(text);
	}
	refuse(refusal){
		throw new Stop({refusal});
	}
	forbid(refusal){
		throw new Stop({refusal,title:this.action.isTitledByRow&&this.action.card.title(this.character,this.values)});
	}
}
const cardPart=(run,name)=>(run.action.card[name]?run.action.card[name](run.character,run.values):"");
const nameIn=(character)=>character.get("character_name");
const refusalCard=(action,character,isWhispered,reason,title)=>
	({name:nameIn(character),title:title||action.label,isWhispered,refusal:reason||"No."});
const secretCard=(run)=>({name:nameIn(run.character),title:run.action.label,isWhispered:true,secrets:run.secrets});
function pools({action,character,values,throws},lines){
	const seen=[];
	return throws.map(({result,handful,sides,dice})=>{
		const look=Object.assign(Object.create(null),action.card.dice)[result]||{};
		const holds=(test,die)=>look[test]&&look[test](character,values,die.value,sides);
		const mark=(die)=>(die.isDropped||die.isRerolled?"dropped":die.isSuccess||holds("good",die)?"good":holds("bad",die)?"bad":"");
		const key=result+handful.replace(/^[^[]*/," ");
		if(!seen.includes(key))seen.push(key);
		return{
			label:look.label||(lines.find((line)=>line.result===result)||{}).label||"",
			handful,
			colour:look.colour?look.colour(character,values):"",
			number:seen.indexOf(key),
			dice:dice.map((die)=>({face:die.value,mark:mark(die),isExploded:die.isExploded})),
		};
	});
}
function resultCard(run){
	const{action,character,values}=run;
	const card={isWhispered:cardPart(run,"whisper"),notes:run.notes,lines:[]};
	for(const name of["subtitle","banner","text","colour","tone"])card[name]=cardPart(run,name);
	card.name=nameIn(character);
	card.changes=run.scene.changes?run.scene.changes(run):"";
	card.title=cardPart(run,"title")||action.label;
	action.card.lines.forEach(({label,result,when,value,detail,isTracked,group},number)=>{
		if((result&&!run.made(result))||(when&&!when(character,values)))return;
		const texts={value:value(character,values),detail:detail?detail(character,values):""};
		card.lines.push(Object.assign({number,label,result,isTracked,group},texts));
	});
	card.pools=action.hidesDice?[]:pools(run,card.lines);
	return card;
}
const marksName=(listId)=>(listId?"rp_row_follow":"rp_follow");
const BEFORE_SUBJECT="\x1f";
const markedText=(mark)=>(typeof mark==="string"?mark.split(BEFORE_SUBJECT)[0]:mark);
const editableFields=(listId)=>Object.entries(fieldsOf(listId)).filter(([,field])=>!field.formula&&!field.isInput);
const unstoredText=(field)=>(field.unstored!==undefined?field.unstored:field.follow?"":toText(field.default));
class Record{
	constructor(character,listId,row){
		Object.assign(this,row,{character,listId,fields:fieldsOf(listId),entered:new Map(),writes:{}});
	}
	stored(name){
		return this.texts.get(name);
	}
	get(name){
		if(this.cachedAt!==this.character.edits)Object.assign(this,{cache:new Map(),cachedAt:this.character.edits});
		const{cache}=this;
		if(!cache.has(name))cache.set(name,this.workOut(name,this.fields[name]));
		return cache.get(name);
	}
	workOut(name,field){
		if(field.kept&&this.character.plan.kept.has(name))return field.kept(this.stored(name));
		const value=field.formula?field.formula(this.character,this):readAs(field,this.entry(name));
		return value===undefined?this.unedited(name):value;
	}
	unedited(name){
		const field=this.fields[name];
		return field.follow?fit(field,field.follow(this.character,this)):field.default;
	}
	markFor(name){
		const{editsFor}=this.fields[name];
		return toText(this.unedited(name))+(editsFor?BEFORE_SUBJECT+editsFor(this.character,this):"");
	}
	marks(){
		if(!this.followMarks)this.followMarks=readJson(this.stored(marksName(this.listId)));
		return this.followMarks;
	}
	entry(name){
		const field=this.fields[name];
		const{text,basis}=this.entered.get(name)||{text:this.stored(name),basis:field.follow&&this.marks()[name]};
		if(!field.follow||text===undefined)return text;
		const value=readAs(field,text);
		const isBlank=!text||(field.type.numeric&&!text.trim())||value==="";
		if(isBlank&&!(field.table&&field.optional))return undefined;
		const isFormulas=basis===undefined?isBlank||value===false:text===markedText(basis);
		if(isFormulas&&!this.entered.has(name))return undefined;
		const isOvertaken=field.fleeting&&typeof basis==="string"&&![this.markFor(name),toText(this.unedited(name))].includes(basis);
		return isOvertaken&&value!==undefined?undefined:text;
	}
	enter(name,text){
		this.entered.set(name,{text,basis:this.fields[name].fleeting?this.markFor(name):undefined});
		this.character.edits++;
	}
	fault(name){
		const field=this.fields[name];
		const text=field.formula?"":this.entry(name);
		if(!text||!text.trim())return"";
		const value=readAs(field,text);
		if(value===undefined)return"unreadable";
		return field.type.numeric&&compare(readNumber(text),value)?"limited":"";
	}
	entryText(name){
		if(this.fault(name))return this.entry(name);
		const field=this.fields[name];
		const text=toText(this.get(name));
		const follows=field.follow&&(this.entry(name)===undefined||(field.fleeting&&text===toText(this.unedited(name))));
		return follows?null:text;
	}
	isOurs(name,field){
		if(field.isInput)return false;
		if(field.formula||this.entered.has(name))return true;
		const text=this.entry(name);
		if(field.renamed&&field.renamed.has(text))return true;
		return field.follow?text===undefined:!field.isSetting&&!this.fault(name)&&readAs(field,text)===undefined;
	}
	collect(names,all){
		const put=(name,text,value,isDue)=>{
			if(isDue||text!==this.stored(name))this.writes[name]=typeof value==="number"?value:text;
		};
		const marks=Object.assign({},this.marks());
		for(const name of names){
			const[field,value,fault]=[this.fields[name],this.get(name),this.fault(name)];
			const mayBeUnstored=all&&!field.formula&&!field.isInput&&!field.isSetting&&this.stored(name)===unstoredText(field);
			if(fault){
				if(this.entered.has(name)||mayBeUnstored)put(name,this.entry(name),null,all);
			}else if(mayBeUnstored||this.isOurs(name,field)){
				put(name,field.text?field.text(this.character,this):toText(value),value,all&&(!field.formula||!this.listId));
			}
			if(field.flag){
				const flag=fault==="limited"?limitWords(field,this.entry(name),value):fault&&field.type.complaint;
				if(flag!==(this.stored(field.flag)||""))this.writes[field.flag]=flag;
			}
			if(field.follow)marks[name]=field.fleeting||this.entry(name)===undefined?this.markFor(name):true;
		}
		if(names.some((name)=>this.fields[name].follow))put(marksName(this.listId),JSON.stringify(marks));
	}
}
function limitWords(field,text,value){
	if(!field.isInput||!field.type.isPastLimit(text,field))return`Counts as ${toText(value)}`;
	return`At ${compare(readNumber(text), value) < 0 ? "least" : "most"} ${toText(value)}`;
}
const plans=new Map();
const newRowIn=(listId)=>[[listId,EVERY_ROW],...reaching(keysOf(listId),THIS_ROW)];
const everything=()=>reaching([...graph.keys()]);
const wholePlan=(kind)=>makePlan(everything(),[],false,kind);
function makePlan(changed,alsoRead,isEdit,kind){
	const question=JSON.stringify([changed,alsoRead,isEdit,kind]);
	if(!plans.has(question))plans.set(question,newPlan(changed,alsoRead,isEdit,kind));
	return plans.get(question);
}
function newPlan(changed,alsoRead,isEdit,kind){
	const affected=spread(changed,dependents,kind);
	const isWhole=affected.size===ofKind(everything(),kind).length;
	const isDue=(list)=>list.fill&&isFor(list,kind)&&(isWhole||list.fill.reads.some((key)=>affected.has(key)));
	const fills=Object.keys(RULES.lists).filter((id)=>isDue(RULES.lists[id]));
	const unplanned=fills.filter((id)=>!keysOf(id).concat(id).every((key)=>affected.has(key)));
	if(unplanned.length)return newPlan(changed.concat(...unplanned.map(newRowIn)),alsoRead,isEdit,kind);
	const forFills=fills.map((id)=>reaching(RULES.lists[id].fill.reads.concat(keysOf(id))));
	const kept=new Set();
	const needed=spread([...affected].concat(alsoRead,...forFills),(key,reach)=>{
		if(!isEdit||!graph.get(key).field.kept||affected.has(key))return sources(key,reach);
		kept.add(key);
		return[];
	},kind);
	const isDerived=([key])=>graph.get(key).field.formula;
	const stored=[...needed].filter((each)=>!isDerived(each)).concat(reaching([...kept]),[...affected].filter(isDerived));
	const lists=[...new Set([...needed.keys()].map((key)=>graph.get(key).listId))].filter(Boolean);
	return{kind,affected,isWhole,fills,kept,needed,stored,lists};
}
function requestFor(plan,rowId,attributes){
	const request=new Request(rowId,attributes);
	for(const listId of plan.lists)request.list(listId).isOrdered=plan.isWhole||RULES.lists[listId].ordered;
	for(const[key,reach]of plan.stored){
		const{listId,name,field}=graph.get(key);
		if(name)request.add(listId,name,reach>THIS_ROW);
		if(field.flag&&plan.affected.has(key))request.add(listId,field.flag,plan.affected.get(key)>THIS_ROW);
		if(field.follow)request.add(listId,marksName(listId),reach>THIS_ROW);
	}
	if(plan.fills.length)request.add("","rp_filled");
	return request;
}
const KIND="character_kind";
const lastKinds=new Map();
function readPlanned(host,planFor,rowId,extend,then){
	const field=RULES.hasKinds&&RULES.attributes[KIND];
	const kind=field?lastKinds.get(host.characterId())||field.default:undefined;
	const plan=planFor(kind);
	const request=requestFor(plan,rowId,["rp_build"].concat(field?KIND:[]));
	if(extend)extend(request);
	host.read(request,(snapshot)=>{
		const found=field?readAs(field,snapshot.attributes.get(KIND))||field.default:undefined;
		if(found===kind)return then(plan,snapshot);
		lastKinds.set(host.characterId(),found);
		return readPlanned(host,planFor,rowId,extend,then);
	});
}
function dropOldDefaults(row){
	for(const[name,{unstored}]of Object.entries(row.fields)){
		if(unstored!==undefined&&row.stored(name)===unstored)row.enter(name,undefined);
	}
}
class Character{
	constructor(host,plan,snapshot,rowId){
		Object.assign(this,{host,plan,rowId,edits:0,removed:[],lists:new Map()});
		this.top=new Record(this,"",{texts:snapshot.attributes});
		for(const listId of plan.lists){
			this.lists.set(listId,snapshot.lists.get(listId).map((row)=>new Record(this,listId,row)));
		}
		this.records().filter((row)=>rowId&&row.id===rowId&&row.isFresh).forEach(dropOldDefaults);
	}
	has(entry){
		return!entry.kinds||this.isMigrating||entry.kinds.includes(this.plan.kind||this.top.get(KIND));
	}
	get(name){
		const field=RULES.attributes[name];
		return this.has(field)?this.top.get(name):field.default;
	}
	items(listId){
		return this.has(RULES.lists[listId])?this.rows(listId):[];
	}
	rows(listId){
		return this.lists.get(listId)||[];
	}
	findRow(listId,id){
		return this.rows(listId).find((row)=>row.id&&row.id.toLowerCase()===id);
	}
	holds(record){
		return Boolean(record)&&(!record.listId||this.rows(record.listId).includes(record));
	}
	addRow(listId){
		const row=new Record(this,listId,{texts:new Map(),isNew:true});
		this.lists.set(listId,this.rows(listId).concat(row));
		this.edits++;
		return row;
	}
	removeRow(row){
		this.lists.set(row.listId,this.rows(row.listId).filter((other)=>other!==row));
		if(row.id)this.removed.push({listId:row.listId,id:row.id});
		this.edits++;
	}
	fillLists(){
		while(this.plan.fills.map((listId)=>RULES.lists[listId]).filter((list)=>this.has(list)&&list.fill.run(this)).length);
	}
	records(){
		return[this.top].concat(...this.lists.values());
	}
	nameNewRows(seed){
		this.records().filter((row)=>row.isNew&&!row.id).forEach((row,place)=>{
			row.id=this.host.newRowId(row.listId,seed&&{place,text:`${seed} ${row.listId} ${row.source || ""}`});
		});
	}
	affectedIn(record){
		const beyond=record.isNew||record.id===this.rowId?0:THIS_ROW;
		return Object.keys(record.fields).filter((name)=>this.plan.affected.get(keyOf(record.listId,name))>beyond);
	}
	changes(all){
		this.nameNewRows();
		this.top.collect(this.affectedIn(this.top),all);
		const rows=this.records().slice(1).map((row)=>{
			const{listId,id,isNew,isFresh}=row;
			const names=this.affectedIn(row);
			row.collect(names,all||isFresh);
			return{listId,id,values:row.writes,isNew,isFresh,isComplete:names.length===Object.keys(row.fields).length};
		});
		return changesOf(this.top.writes,rows,this.removed);
	}
	save(then){
		this.host.write(this.changes(false),then);
	}
}
const HISTORY_NAMES=["rp_history","rp_pending","rp_version","rp_system","rp_migrated"];
const isInUse=(standing)=>Boolean(standing)&&!standing.includes(">");
const movedTo=(standing)=>(standing||"").split(">")[1];
function format1History(system,version,migrated){
	const history={serial:0,systems:[{identity:system,version,migrations:migrated}],fields:plainObject(),lists:plainObject()};
	for(const id of migrated.filter((each)=>each.startsWith("was:"))){
		const[name,list=""]=id.slice(4).split(".").reverse();
		const today=Object.keys(RULES.lists).find((each)=>namesOf(each,RULES.lists[each]).includes(list));
		for(const listId of today?namesOf(today,RULES.lists[today]):[list])history.fields[listId]=plainObject(history.fields[listId],{[name]:"E>"});
		if(!list)history.lists[name]="L>";
	}
	return Object.assign(history,{wasPlayed:Boolean(version),sawDefaults:Boolean(version)});
}
function storedHistory(attributes){
	const history=readJson(attributes.get("rp_history"));
	if(Array.isArray(history.systems)&&history.fields&&history.serial){
		return Object.assign(history,{fields:plainObject(history.fields),lists:plainObject(history.lists),wasPlayed:true,isExact:true});
	}
	const[system,version,migrated]=["rp_system","rp_version","rp_migrated"].map((name)=>attributes.get(name)||"");
	return format1History(system,version,migrated.split(",").filter(Boolean));
}
const namesOf=(id,entry)=>[id].concat(entry.was||[]);
function isLater(theirs,ours){
	const[a,b]=[theirs,ours].map((text)=>(/\d+(\.\d+)+|\d+(-\d+)*/.exec(text)||[""])[0].split(/[.-]/));
	return a.map((number,index)=>number-(b[index]||0)).find(Boolean)>0;
}
const isSameSystem=(record,system)=>
	[system.identity,system.name].includes(record.identity)||(!record.identity&&system===RULES.systems[RULES.systems.length-1]);
const isFromNewerRules=({systems})=>
	systems.some((record)=>RULES.systems.some((system)=>isSameSystem(record,system)&&isLater(record.version,system.version)));
function isFromOtherVersion({systems,wasPlayed}){
	const ours=RULES.systems[RULES.systems.length-1];
	return wasPlayed&&systems.some((record)=>isSameSystem(record,ours)&&record.version!==ours.version);
}
function systemsAfter({systems}){
	const today=RULES.systems.map((system,index)=>{
		const own=(RULES.migrations||[]).filter((each)=>each.system===index).map((each)=>each.ids[0]);
		const earlier=systems.filter((record)=>isSameSystem(record,system)).map((record)=>record.migrations);
		const migrations=[...new Set(own.concat(...earlier))].filter((id)=>!id.startsWith("was:"));
		return{identity:system.identity,version:system.version,migrations};
	});
	return systems.filter((record)=>record.migrations.length&&!RULES.systems.some((system)=>isSameSystem(record,system))).concat(today);
}
function standingsAfter(before,entries,letter,formers){
	const after=plainObject();
	for(const[name,standing]of Object.entries(before||{}))after[name]=isInUse(standing)?`${standing}>`:standing;
	for(const[name,entry]of entries)formers(name,entry).forEach((former)=>(after[former]=`${letter(entry)}>${name}`));
	for(const[name,entry]of entries)after[name]=letter(entry);
	return after;
}
function formerNames(name,entry,standings,today){
	const names=[].concat(entry.was||[]);
	let last=name;
	for(let steps=0;movedTo(standings[last])&&steps<100;steps++)last=movedTo(standings[last]);
	const isFree=last!==name&&!Object.entries(today).some(([id,other])=>namesOf(id,other).includes(last));
	return isFree?names.concat(last):names;
}
const standingsIn=(history,listId)=>plainObject(history.fields[listId]);
function sourcesOf(history,listId){
	const formers=formerNames(listId,RULES.lists[listId],history.lists,RULES.lists);
	return formers.filter((former)=>!history.lists[former]||isInUse(history.lists[former]));
}
function historyAfter(history){
	const fields=plainObject(history.fields);
	for(const listId of["",...Object.keys(RULES.lists)]){
		const source=listId&&sourcesOf(history,listId).find((former)=>history.lists[former]);
		const[before,today]=[standingsIn(history,source||listId),fieldsOf(listId)];
		const entries=Object.entries(today).filter(([name,field])=>!name.startsWith("rp_")&&!field.isInput);
		const letter=(field)=>(field.formula?"D":field.follow?"F":"E");
		fields[listId]=standingsAfter(before,entries,letter,(name,field)=>formerNames(name,field,before,today));
	}
	const lists=standingsAfter(history.lists,Object.entries(RULES.lists),()=>"L",(id,list)=>formerNames(id,list,history.lists,RULES.lists));
	return{build:RULES.build,serial:history.serial+1,systems:systemsAfter(history),fields,lists};
}
function finish(host,{changes,history},then){
	host.write(changes,()=>host.write(changesOf({rp_history:JSON.stringify(history)}),()=>host.write(changesOf({rp_pending:""}),then)));
}
function writeWhole(host,changes,history,then){
	const begin=()=>host.write(changesOf({rp_pending:JSON.stringify({changes,history})}),()=>finish(host,{changes,history},then));
	host.write(changesOf({rp_build:""}),begin);
}
function finishInterrupted(host,attributes,history,edited,then){
	const pending=readJson(attributes.get("rp_pending"));
	if(pending.writes){
		host.write(changesOf(pending.writes),()=>host.write(changesOf({rp_migrated:pending.ids,rp_pending:""}),then));
		return true;
	}
	const isDue=pending.changes&&pending.history&&pending.history.serial>history.serial;
	if(isDue)delete pending.changes.attributes[edited];
	if(isDue)finish(host,pending,then);
	return isDue;
}
const NEVER_STORED="rp_never_stored";
function carriedRow(row,listId,standings,history,seesBlanks){
	const before=row.texts;
	const[texts,origins,marks]=[new Map(before),new Map(),readJson(before.get(marksName(listId)))];
	const holdsValue=(name)=>(standings[name]?isInUse(standings[name]):before.get(name)||(seesBlanks&&before.has(name)));
	for(const[name,field]of editableFields(listId)){
		const text=before.get(name);
		const isUnused=text===undefined||text===unstoredText(field);
		const isFree=isUnused||(standings[name]?!isInUse(standings[name]):!text);
		const origin=(isFree&&formerNames(name,field,standings,fieldsOf(listId)).find(holdsValue))||name;
		const[letter]=standings[origin]||"?";
		if(origin!==name)texts.set(name,before.get(origin));
		if(origin!==name||isInUse(standings[name]))origins.set(name,origin);
		const showsOldDefault=field.unstored!==undefined&&letter==="?"&&history.sawDefaults;
		if(showsOldDefault&&(texts.get(name)===undefined||(!texts.get(name)&&field.type.numeric)))texts.set(name,field.unstored);
		if(field.unstored!==undefined&&!history.sawDefaults&&letter==="?"&&isUnused&&origin===name)texts.set(name,undefined);
		if(!field.follow)continue;
		const[value,mark]=[texts.get(name),markedText(marks[origin])];
		const wasTyped=letter==="E"||(letter!=="D"&&(mark===undefined?showsOldDefault||origin!==name:value!==mark));
		marks[name]=wasTyped?null:letter==="D"?value:mark;
		texts.set(marksName(listId),JSON.stringify(marks));
	}
	return Object.assign({},row,{texts,before,origins,standings});
}
function carriedFills(text,history){
	const filled=readJson(text);
	for(const[listId,{fill,fields}]of Object.entries(RULES.lists)){
		const from=sourcesOf(history,listId).find((former)=>filled[former])||listId;
		if(fill&&filled[from])filled[listId]=filled[from].map(([entry,made])=>[readAs(fields[fill.field],entry)||entry,made]);
	}
	return JSON.stringify(filled);
}
function carry(snapshot,history){
	const seesBlanks=!snapshot.attributes.has(NEVER_STORED);
	const carried=(row,listId,from)=>carriedRow(row,listId,row.standings||standingsIn(history,from),history,seesBlanks);
	const top=carried({texts:snapshot.attributes,standings:snapshot.standings},"","");
	if(top.texts.get("rp_filled"))top.texts.set("rp_filled",carriedFills(top.texts.get("rp_filled"),history));
	const[lists,stale]=[new Map(snapshot.lists),[]];
	for(const listId of Object.keys(RULES.lists)){
		const[sources,present]=[sourcesOf(history,listId),snapshot.lists.get(listId)];
		const isStale=sources.length&&history.lists[listId]&&!isInUse(history.lists[listId]);
		if(isStale)stale.push(...present.map(({id})=>({listId,id})));
		const copies=sources.map((from)=>
			snapshot.lists.get(from).map((row)=>plainObject(carried(row,listId,from),{id:undefined,isNew:true,source:row.id}))
		);
		lists.set(listId,(isStale?[]:present).map((row)=>carried(row,listId,listId)).concat(...copies));
	}
	return{snapshot:{attributes:top.texts,lists},top,stale};
}
const MOST_FAULTS_NAMED=8;
const oldNames=({old})=>[].concat(...Object.entries(old).map(([name,input])=>namesOf(name,input)));
function requestAll(history){
	const request=requestFor(wholePlan(),"",[...HISTORY_NAMES,NEVER_STORED,"rp_notice","rp_before","rp_filled"]);
	const migrations=RULES.migrations||[];
	const ask=(from,names)=>{
		if(from)request.list(from).isOrdered=true;
		names.forEach((name)=>request.add(from,name,true));
	};
	for(const listId of["",...Object.keys(RULES.lists)]){
		const converted=migrations.filter((each)=>(each.from||"")===listId).map((each)=>oldNames(each));
		for(const from of listId?[listId,...sourcesOf(history,listId)]:[""]){
			const standings=standingsIn(history,from);
			const entered=Object.keys(standings).filter((name)=>standings[name][0]!=="D");
			const today=editableFields(listId).map(([name,field])=>formerNames(name,field,standings,fieldsOf(listId)).concat(name));
			ask(from,entered.concat(marksName(listId),...today,...converted));
		}
	}
	migrations.forEach((each)=>ask(each.from||"",oldNames(each)));
	return request;
}
function upgraded(host,stored,history){
	const{snapshot,top,stale}=carry(stored,history);
	const character=new Character(host,wholePlan(),snapshot);
	Object.assign(character.top,top);
	character.removed.push(...stale);
	const notes=RULES.migrate?RULES.migrate(character,stored,history):[];
	character.fillLists();
	for(const record of character.records().filter((each)=>each.before)){
		for(const[name,text]of record.texts){
			if(name in record.writes||(text===record.before.get(name)&&!record.isNew))continue;
			if(text!==undefined)record.writes[name]=text;
			else if(!record.entered.has(name))record.enter(name,undefined);
		}
	}
	return{character,notes};
}
function faultNotes(character){
	const faults=character.records().map((record)=>
		editableFields(record.listId).filter(([name])=>record.fault(name)).map(([name])=>faultWords(record,name))
	);
	const all=[...new Set([].concat(...faults))];
	const more=all.length-MOST_FAULTS_NAMED;
	return all.slice(0,MOST_FAULTS_NAMED).concat(more>0?`${more} more are marked on the sheet.`:[]);
}
function renameNotes({origins,fields}){
	const renamed=[...origins].filter(([name,origin])=>name!==origin&&fields[name].type.numeric);
	return renamed.map(([name,origin])=>`${fields[name].label} is now stored as ${name}. Relink any token bar or macro that uses ${origin}.`);
}
function keepEntries(character){
	const[kept,notes]=[readJson(character.top.stored("rp_before")),[]];
	for(const record of character.records().filter((each)=>each.before)){
		for(const[name,field]of Object.entries(record.fields)){
			const text=record.before.get(name);
			const isReplaced=field.formula&&isInUse(record.standings[name])&&record.standings[name]!=="D";
			const isConverted=record.entered.has(name)&&record.entry(name)!==text&&(record.origins.has(name)||text!==unstoredText(field));
			if(!text||!(isReplaced||isConverted||record.fault(name)))continue;
			let key=`${RULES.version} ${[record.listId, record.id || record.source, name].filter(Boolean).join(".")}`;
			while(key in kept&&kept[key]!==text)key+="'";
			kept[key]=text;
			if(isReplaced&&!record.listId)notes.push(`${name} held "${text}", and is now worked out by the rules.`);
		}
	}
	if(Object.keys(kept).length)character.top.writes.rp_before=JSON.stringify(kept);
	return notes;
}
function upgrade(host,head,then){
	const history=storedHistory(head);
	host.read(requestAll(history),(stored)=>{
		if(HISTORY_NAMES.some((name)=>stored.attributes.get(name)!==head.get(name)))return then();
		const{character,notes}=upgraded(host,stored,history);
		const{top}=character;
		const news=RULES.news&&isFromOtherVersion(history)?[RULES.news]:[];
		const lines=news.concat(notes,renameNotes(top),keepEntries(character),faultNotes(character));
		if(lines.length)top.writes.rp_notice=withLines(top.stored("rp_notice"),lines);
		if(history.wasPlayed)top.writes.rp_undo="";
		const after=historyAfter(history);
		character.nameNewRows(after.serial);
		return writeWhole(host,character.changes(true),after,then);
	});
}
const NEWER_NOTICE=
	"This character was last opened with a newer version of the sheet, so this one will not change or recalculate it. Ask the GM to install the newer sheet.";
const isOutdated=({attributes})=>attributes.get("rp_build")!==RULES.build;
function refresh(host,then){
	readPlanned(host,wholePlan,"",(request)=>request.add("","rp_notice"),(plan,snapshot)=>{
		const character=new Character(host,plan,snapshot);
		const notice=character.top.stored("rp_notice")||"";
		if(notice.includes(NEWER_NOTICE))character.top.writes.rp_notice=notice.replace(NEWER_NOTICE,"").trim();
		if(isOutdated(snapshot))Object.assign(character.top.writes,{rp_build:RULES.build,rp_version:RULES.version,rp_system:RULES.name});
		character.fillLists();
		character.save(then);
	});
}
function openCharacter(host,then,edited){
	const again=()=>openCharacter(host,then);
	host.read(new Request("",HISTORY_NAMES),({attributes})=>{
		const history=storedHistory(attributes);
		if(finishInterrupted(host,attributes,history,edited,again))return;
		if(isFromNewerRules(history))notify(host,NEWER_NOTICE,()=>then(false));
		else if(history.build!==RULES.build)upgrade(host,attributes,again);
		else refresh(host,()=>then(true));
	});
}
const STALLED_AFTER_MS=8000;
const queues=new Map();
const isStale=({since})=>Date.now()-since>STALLED_AFTER_MS;
function dropStalePresses(host,queue,lost){
	const dropped=lost.concat(queue.jobs.filter((job)=>job.label&&isStale(job))).filter((job)=>job.label);
	if(!dropped.length)return;
	queue.jobs=queue.jobs.filter((job)=>!dropped.includes(job));
	const labels=[...new Set(dropped.map((job)=>job.label))].join(", ");
	queue.jobs.push({run:(done)=>notify(host,`No answer came in time, so this was not done: ${labels}.`,done)});
}
function startNext(host,queue){
	const job=queue.jobs.shift();
	const turn=(queue.turn=job&&{label:job.label,since:Date.now()});
	const done=()=>{
		if(queue.turn!==turn)return;
		if(isStale(turn))dropStalePresses(host,queue,[]);
		startNext(host,queue);
	};
	if(job)job.run(Object.assign(done,{isDropped:()=>queue.turn!==turn}));
}
function enqueue(host,run,label){
	const id=host.characterId();
	if(!queues.has(id))queues.set(id,{jobs:[]});
	const queue=queues.get(id);
	queue.jobs.push({run,label,since:Date.now()});
	if(queue.turn&&!isStale(queue.turn))return;
	if(queue.turn)dropStalePresses(host,queue,[queue.turn]);
	startNext(host,queue);
}
const isAsked=({character,values},input)=>!input.when||input.when(character,values);
const fitted=(input,value)=>(input.list?value:fit(input,value));
function defaultOf({character,values},input){
	return input.follow?fitted(input,input.follow(character,values)):input.list?null:input.default;
}
function offeredBy({character,values},input){
	if(!input.among)return input.list?character.rows(input.list):null;
	return unique(input.among(character,values)).filter((each)=>each!==""&&each!==null&&same(each,fitted(input,each)));
}
function presetOf(run,input,offered){
	const fallback=defaultOf(run,input);
	return!offered||among(fallback,offered)?fallback:offered.length?offered[0]:input.list?null:"";
}
function readAnswer(run,input,text){
	if(input.list)return text?run.character.findRow(input.list,text)||run.refuse("That row is gone."):undefined;
	const value=readAs(input,text);
	if(value===undefined&&text&&text.trim()&&!input.table)run.refuse(`${input.label}: "${text}" is ${input.type.complaint.toLowerCase()}.`);
	if(value!==undefined&&input.type.numeric&&input.type.isPastLimit(text,input)){
		run.refuse(`${input.label} must be at ${compare(readNumber(text), value) < 0 ? "least" : "most"} ${toText(value)}.`);
	}
	return value;
}
function inputValue(run,input,text){
	if(!isAsked(run,input))return defaultOf(run,input);
	const[value,offered]=[readAnswer(run,input,text),offeredBy(run,input)];
	if(offered&&!offered.length&&input.type&&input.type.numeric)run.refuse(`${input.label}: there is nothing to choose from.`);
	if(value===undefined||(offered&&(value===""||!offered.length)))return presetOf(run,input,offered);
	return!offered||among(value,offered)?value:run.refuse(`${input.label}: that is not on offer now.`);
}
function optionsOf({character},input,offered){
	if(input.list){
		const title=(row)=>(input.title&&row.get(input.title))||`Row ${character.rows(input.list).indexOf(row) + 1}`;
		return offered.map((row)=>[row.id,title(row)]);
	}
	if(input.table){
		const entries=(offered||input.table.ids).map((id)=>[id,input.table.cell(id,input.title)]);
		return input.optional&&!offered?[["","None"]].concat(entries):entries;
	}
	if(offered)return offered.map((number)=>[toText(number),toText(number)]);
	return typeof input.default==="boolean"?[["0","No"],["1","Yes"]]:null;
}
function questionFor(run,name,input){
	if(!isAsked(run,input))return null;
	const offered=offeredBy(run,input);
	const[options,preset]=[optionsOf(run,input,offered),presetOf(run,input,offered)];
	return options&&options.length<2?null:{name,label:input.label,options,preset:input.list?preset.id:toText(preset)};
}
function askFor(run,inputs,answers,then){
	const questions=[];
	let rest=inputs;
	try{
		for(;rest.length&&!questions.some(({name})=>(rest[0][1].needs||[]).includes(name));rest=rest.slice(1)){
			const[name,input]=rest[0];
			const question=!answers.has(name)&&questionFor(run,name,input);
			if(question)questions.push(question);
			else run.values[name]=inputValue(run,input,answers.get(name));
		}
	}catch(stop){
		if(!(stop instanceof Stop))throw stop;
		return then();
	}
	if(!questions.length)return then();
	return run.character.host.ask(questions,(replies)=>{
		questions.forEach(({name},index)=>answers.set(name,replies[index]));
		askFor(run,inputs.filter(([name])=>!run.made(name)),answers,then);
	});
}
const LATE="The answer came too late, so nothing was changed. Press it again.";
function pressedRow(run,listId,{id,isInView}){
	const row=id&&!run.character.host.isGone(listId,id)&&(run.character.findRow(listId,id)||(isInView&&run.character.addRow(listId)));
	return row||run.refuse("That row is gone.");
}
function settleStandIn({character,values:{row}}){
	if(!row||!row.isNew)return;
	if(row.entered.size||!character.holds(row))character.removed.push({listId:row.listId,id:character.rowId});
	else character.removeRow(row);
}
function attempt({action,row,answers,scene,newCharacter},faces,isRehearsal){
	const run=Object.assign(new ActionRun(newCharacter(),action,faces,isRehearsal),{scene});
	try{
		if(scene.check)scene.check(run);
		if(!run.character.has(action))run.refuse(`${action.label} is not for this kind of character.`);
		if(action.list)run.values.row=pressedRow(run,action.list,row);
		for(const[name,input]of Object.entries(action.inputs)){
			run.values[name]=inputValue(run,input,input.stored&&!answers.has(name)?(run.values.row||run.character.top).stored(input.stored):answers.get(name));
		}
		checkFields(run,action.reads,action.own);
		if(action.aim)action.aim(run);
		action.steps(run.character,run.values,run);
		run.character.fillLists();
	}catch(stop){
		if(!(stop instanceof Stop))throw stop;
		Object.assign(run,{stop,character:newCharacter()});
	}
	return run;
}
function commit(host,job,run,done){
	if(done.isDropped())return host.post(refusalCard(job.action,run.character,cardPart(run,"whisper"),LATE),done);
	settleStandIn(run);
	if(RULES.remember)RULES.remember(run,job.newCharacter());
	const send=()=>(RULES.dispatch?RULES.dispatch(host,run,done):done());
	const whisper=()=>(run.secrets.length?host.post(secretCard(run),send):send());
	return job.scene.save?job.scene.save(run,whisper):run.character.save(whisper);
}
function performStepwise(host,job,faces,done){
	const run=attempt(job,faces,false);
	if(run.stop&&run.stop.handful)host.roll(run.stop.handful,(more)=>(more?performStepwise(host,job,faces.concat([more]),done):done()),run);
	else if(run.stop&&run.stop.unread)job.readAlso(run.stop.unread,(wider)=>(faces.length?performStepwise(host,wider,faces,done):perform(host,wider,done)));
	else if(run.stop)host.post(refusalCard(job.action,run.character,cardPart(run,"whisper"),run.stop.refusal,run.stop.title),done);
	else if(job.action.isQuiet&&!job.scene.changes)commit(host,job,run,done);
	else host.post(resultCard(run),()=>commit(host,job,run,done));
}
function hasOverfullPool(character,{writes=[],writesOwn=[]}){
	const isOverfull=(record,name)=>record.fields[name].pool&&compare(record.get(name),record.get(`${name}_max`))>0;
	const isWritten=(record,name)=>writes.concat(writesOwn).includes(keyOf(record.listId,name));
	return character.records().some((record)=>character.affectedIn(record).some((name)=>isWritten(record,name)&&isOverfull(record,name)));
}
function perform(host,job,done){
	const mayRollOnCard=host.rollOnCard&&!job.scene.changes&&!hasOverfullPool(job.newCharacter(),job.action);
	const isRolled=mayRollOnCard&&host.rollOnCard((...dice)=>attempt(job,...dice),(run)=>commit(host,job,run,done));
	if(!isRolled)performStepwise(host,job,[],done);
}
function readFor(host,asked,named,then){
	const{action,row}=asked;
	const adds=(action.adds||[]).map(newRowIn);
	const changed=reaching(action.writes).concat(reaching(action.writesOwn,THIS_ROW),...adds);
	const alsoRead=reaching(named.concat(action.reads,action.saves||[])).concat(reaching((action.own||[]).concat(action.savesOwn||[]),THIS_ROW));
	const extend=(request)=>{
		if(RULES.remember)request.add("","rp_undo");
		if(RULES.dispatch)["rp_applied","rp_shared"].forEach((name)=>request.add("",name));
		Object.values(action.inputs).forEach(({stored})=>stored&&request.add(action.list,stored,false));
	};
	readPlanned(host,(kind)=>makePlan(changed,alsoRead,false,kind),row.id,extend,(plan,snapshot)=>{
		const newCharacter=()=>new Character(host,plan,snapshot,row.id);
		const readAlso=(name,again)=>readFor(host,asked,named.concat(name),again);
		then(Object.assign({newCharacter,readAlso},asked),snapshot);
	});
}
function begin(host,asked){
	const{action}=asked;
	const run=(done)=>
		readFor(host,asked,[],(job,snapshot)=>{
			if(!isOutdated(snapshot))return(host.handOver&&host.handOver(asked,snapshot,done))||perform(host,job,done);
			return openCharacter(host,(isOurs)=>(isOurs?run(done):host.post(refusalCard(action,job.newCharacter(),false,NEWER_NOTICE),done)));
		});
	enqueue(host,run,action.label);
}
function press(host,action,row={},given=[],scene={}){
	const answers=new Map(given);
	const start=()=>begin(host,{action,row,answers,scene});
	const inputs=Object.entries(action.inputs);
	if(!scene.pick&&inputs.every(([name,input])=>input.stored||answers.has(name)))return start();
	const reads=reaching(action.picks).concat(reaching(action.picksOwn,THIS_ROW));
	const job=(done)=>
		readPlanned(host,(kind)=>makePlan([],reads,false,kind),row.id,null,(plan,snapshot)=>{
			if(isOutdated(snapshot))return openCharacter(host,(isOurs)=>(isOurs?job(done):done(start())));
			if(!isFor(action,plan.kind))return done(start());
			const run=new ActionRun(new Character(host,plan,snapshot,row.id),action,[],false);
			if(plan.lists.includes(action.list))run.values.row=run.character.findRow(action.list,row.id)||new Record(run.character,action.list,{texts:new Map()});
			const prompted=inputs.filter(([,input])=>!input.stored);
			askFor(run,prompted,answers,()=>(scene.pick&&prompted.every(([name])=>run.made(name))?scene.pick(scene,run,start):start()));
			return done();
		});
	return enqueue(host,job,action.label);
}
const MOST_PRESSES=5;
const address=(record)=>[record.listId,(record.id||"").toLowerCase()];
const entries=(row)=>editableFields(row.listId).map(([name])=>[name,row.entryText(name)]);
const recordAt=(character,[listId,id])=>(listId?character.findRow(listId,id):character.top);
const pressesOf=(character)=>readJson(character.top.stored("rp_undo")).presses||[];
const store=(character,presses)=>(character.top.writes.rp_undo=JSON.stringify({presses:presses.slice(-MOST_PRESSES)}));
function nameOf(run){
	const{label,list}=run.action;
	const[title,subtitle]=[cardPart(run,"title")||label,cardPart(run,"subtitle")];
	return list&&subtitle&&title===label?`${title} (${subtitle})`:title;
}
function remember(run,earlier){
	const{character}=run;
	if(run.action.isForgotten)return;
	character.nameNewRows();
	const changed=[];
	for(const record of character.records().filter((each)=>!each.isNew||each===run.values.row)){
		const before=record.isNew?new Record(earlier,record.listId,{texts:new Map()}):recordAt(earlier,address(record));
		for(const name of character.affectedIn(record).filter((each)=>!record.fields[each].formula&&!record.fields[each].isInput)){
			const texts=[before,record].map((each)=>each.entryText(name));
			if(texts[0]!==texts[1])changed.push([address(record),name,...texts]);
		}
	}
	const added=run.added.filter((row)=>character.holds(row)).map((row)=>[address(row),entries(row)]);
	const removed=run.removed.filter((row)=>!row.isNew).map((row)=>[address(row),entries(recordAt(earlier,address(row)))]);
	store(character,pressesOf(character).concat({name:nameOf(run),changed,added,removed}));
}
function undo(run){
	const{character}=run;
	const presses=pressesOf(character);
	const last=presses.pop();
	if(!last)run.refuse("There is nothing to undo.");
	const left=new Set();
	const stands=(record,name,text)=>
		record.entryText(name)===text||!left.add(record.listId?RULES.lists[record.listId].label:record.fields[name].label);
	const present=(items)=>items.map(([place,...rest])=>[recordAt(character,place),...rest]).filter(([record])=>record);
	const restored=present(last.changed).filter(([record,name,,after])=>character.has(record.fields[name])&&stands(record,name,after));
	const unwanted=present(last.added).filter(([row,texts])=>texts.every(([name,text])=>stands(row,name,text)));
	unwanted.forEach(([row])=>character.removeRow(row));
	for(const[[listId,id],texts]of last.removed.filter(([[each]])=>character.has(RULES.lists[each]))){
		const row=character.addRow(listId);
		restored.push(...texts.map((entry)=>[row,...entry]));
		character.nameNewRows();
		const places=[].concat(...presses.map((press)=>press.changed.concat(press.added))).map(([place])=>place);
		places.filter((place)=>place[0]===listId&&place[1]===id).forEach((place)=>(place[1]=row.id.toLowerCase()));
	}
	for(const isFleeting of[false,true]){
		for(const[record,name,text]of restored){
			if(Boolean(record.fields[name].fleeting)===isFleeting)record.enter(name,text===null?undefined:text);
		}
	}
	store(character,presses);
	run.say(0,`Took back: ${last.name}.`);
	if(left.size)run.say(0,`Changed since, and left alone: ${[...left].sort().join(", ")}.`);
}
function holdToLimits(character,key){
	const{listId,name,field}=graph.get(key);
	const record=listId?character.findRow(listId,character.rowId):character.top;
	if(record&&!field.isInput&&record.fault(name)==="limited")record.enter(name,toText(record.get(name)));
}
function recalculate(host,edit,done,trustsTotals){
	const changed=RULES.hasKinds&&edit.key===KIND?everything():edit.changed;
	readPlanned(host,(kind)=>makePlan(changed,[],trustsTotals,kind),edit.rowId,null,(plan,snapshot)=>{
		const{attributes}=snapshot;
		if(isOutdated(snapshot))return openCharacter(host,(isOurs)=>(isOurs?recalculate(host,edit,done,true):done()),edit.key);
		const isUnreadable=(name)=>!attributes.has(name)||RULES.attributes[name].kept(attributes.get(name))===undefined;
		if([...plan.kept].some(isUnreadable))return recalculate(host,edit,done,false);
		const character=new Character(host,plan,snapshot,edit.rowId);
		if(plan.affected.has(edit.key))holdToLimits(character,edit.key);
		character.fillLists();
		return character.save(done);
	});
}
const edited=(host,edit)=>enqueue(host,(done)=>recalculate(host,edit,done,true));
const halves=(key)=>(graph.get(key).field.pool?[key,`${key}_max`]:[key]);
const fieldEdited=(host,key,rowId)=>edited(host,{changed:reaching(halves(key),rowId&&THIS_ROW),rowId,key});
const rowAdded=(host,listId,rowId,key)=>edited(host,{changed:newRowIn(listId),rowId,key});
const rowsChanged=(host,listId)=>edited(host,{changed:reaching([listId])});
const BLOCK=/\ufdd3([a-z0-9-]*)\ufdd4/;
const EMPHASIS=/([\ufdd0-\ufdd2])([^]*?)\1/g;
function blocksOf(text){
	const pieces=["",...text.split(BLOCK)];
	return pieces.map((style,place)=>[style,(pieces[place+1]||"").trim()]).filter(([style,words],place)=>!(place%2)&&(style||words));
}
const withEmphasis=(text,draw)=>
	text.replace(EMPHASIS,(_,mark,inside)=>inside.replace(/\S(.*\S)?/g,(words)=>draw(words,mark.charCodeAt(0)-0xfdcf)));
const objectOf=(pairs)=>plainObject(...pairs.map(([key,value])=>({[key]:value})));
const mapValues=(object,change)=>objectOf(Object.keys(object).map((key)=>[key,change(object[key],key)]));
function plainValue(record,name){
	const value=record.get(name);
	const text=record.fault(name)?record.entry(name):toText(value);
	return record.fields[name].type.numeric&&String(Number(text))===text?Number(text):typeof value==="boolean"?value:text;
}
function valuesOf(record,isFollowing){
	const fields=editableFields(record.listId).filter(([name,field])=>Boolean(field.follow&&record.entry(name)===undefined)===isFollowing);
	return objectOf(fields.map(([name])=>[name,plainValue(record,name)]));
}
const seal=(rows)=>JSON.stringify(rows).replace(/[^]/g,(letter)=>letter.charCodeAt(0).toString(16).padStart(4,"0"));
const unseal=(text)=>JSON.parse(text.replace(/.{4}/g,(digits)=>String.fromCharCode(parseInt(digits,16))));
function rowsOf(character,listId){
	const rows=character.rows(listId).map((row)=>valuesOf(row,false));
	return RULES.lists[listId].secret&&rows.length?`sealed:${seal(rows)}`:rows;
}
function exportText(character){
	const{top}=character;
	const{systems}=storedHistory(top.texts);
	const isUnreadable=(record)=>editableFields(record.listId).some(([name])=>record.fault(name)==="unreadable");
	const data={
		system:RULES.name,
		version:RULES.version,
		attributes:valuesOf(top,false),
		lists:mapValues(RULES.lists,(_,listId)=>rowsOf(character,listId)),
		filled:wholePlan().fills.length?mapValues(readJson(top.stored("rp_filled")),objectOf):undefined,
		followed:valuesOf(top,true),
		as_typed:character.records().some(isUnreadable)||undefined,
		systems,
	};
	return JSON.stringify(data,null,1);
}
function withCharacter(host,label,use){
	const request=requestFor(wholePlan(),"",[...HISTORY_NAMES,"rp_transfer","rp_replaced","rp_report"]);
	const job=(done)=>{
		const report=(words,more)=>host.write(changesOf(Object.assign({rp_report:words},more)),done);
		const load=()=>host.read(request,(snapshot)=>use(new Character(host,wholePlan(),snapshot),report,done));
		openCharacter(host,(isOurs)=>(isOurs?load():report("Nothing was done, since this character is from a newer sheet.")));
	};
	enqueue(host,job,label);
}
function exportCharacter(host){
	withCharacter(host,"Export",(character,report)=>report("Exported. Copy all of the box.",{rp_transfer:exportText(character)}));
}
const DAMAGED="That text is damaged.";
const isMapping=(value)=>value&&typeof value==="object"&&!Array.isArray(value);
const formerIn=(scope)=>(plainObject(RULES.formerNames)[scope]||"").split(" ").filter(Boolean);
const todaysList=(name)=>Object.keys(RULES.lists).find((id)=>namesOf(id,RULES.lists[id]).includes(name));
class Unfit extends Error{}
function demand(holds,reason){
	if(!holds)throw new Unfit(reason);
}
function parse(text){
	try{
		return JSON.parse(text);
	}catch(error){
		throw new Unfit("That is not a whole exported character. A character file must be saved as .json to be pasted here.");
	}
}
function historyOf({system="",version="",migrated,systems}){
	const isRecord=(record)=>isMapping(record)&&Array.isArray(record.migrations);
	demand(Array.isArray(migrated||[])&&Array.isArray(systems||[])&&(systems||[]).every(isRecord),DAMAGED);
	const history=format1History(String(system),String(version),(migrated||[]).map(String));
	history.sawDefaults=history.wasPlayed&&Boolean(migrated)&&!systems;
	if(systems)history.systems=systems.map((record)=>Object.assign(record,{migrations:record.migrations.map(String)})).concat(history.systems);
	return Object.assign(history,{isExact:Boolean(systems)});
}
function rowOf(values,listId,implied,history,where){
	demand(isMapping(values),`${where} must hold names and values.`);
	const today=listId&&todaysList(listId);
	const fields=plainObject(listId&&!today?{}:fieldsOf(today));
	const[texts,standings]=[new Map(),plainObject()];
	for(const[name,value]of Object.entries(Object.assign({},implied,values))){
		const isKnown=(fields[name]&&!fields[name].isInput)||formerIn(listId).includes(name);
		demand(isKnown||!Object.keys(values).includes(name),`This sheet has no "${name}" in ${where}.`);
		if(value===null||!isKnown||(fields[name]&&fields[name].formula))continue;
		demand(typeof value!=="object",`"${name}" in ${where} must be one value.`);
		texts.set(name,typeof value==="number"?String(value):toText(value));
		standings[name]="E";
	}
	return{texts,standings:Object.assign(standings,history.fields[listId]),where,isNew:true};
}
function snapshotOf(data,history){
	const{attributes={},lists={},filled={},defaults={},followed={}}=data;
	demand([lists,filled,defaults,followed].every(isMapping)&&Object.values(filled).every(isMapping),DAMAGED);
	const implied=(listId)=>
		objectOf(Object.entries(defaults).filter(([key])=>key.replace(/\.?[^.]*$/,"")===listId).map(([key,value])=>[key.split(".").pop(),value]));
	const follows=(name)=>editableFields("").some(([id,field])=>field.follow&&namesOf(id,field).includes(name));
	const shown=objectOf(Object.entries(followed).filter(([name])=>!follows(name)));
	const{texts,standings}=rowOf(attributes,"",Object.assign(shown,implied("")),history,"the attributes");
	texts.set("rp_filled",JSON.stringify(mapValues(filled,(offered)=>Object.entries(offered))));
	const stored=new Map();
	const wanted=Object.keys(RULES.lists).map((listId)=>[listId,...sourcesOf(history,listId)]);
	[].concat(...wanted,(RULES.migrations||[]).map((each)=>each.from)).forEach((listId)=>stored.set(listId,[]));
	for(const[listId,held]of Object.entries(lists)){
		const rows=typeof held==="string"&&held.startsWith("sealed:")?unseal(held.slice(7)):held;
		demand(listId&&(todaysList(listId)||formerIn(listId).length||formerIn("").includes(listId)),`This sheet has no list "${listId}".`);
		demand(Array.isArray(rows),`"${listId}" must hold rows.`);
		stored.set(listId,rows.map((row,index)=>rowOf(row,listId,implied(listId),history,`row ${index + 1} of ${listId}`)));
	}
	return{attributes:texts,standings,lists:stored};
}
function checkKinship(data,history){
	const names=Object.keys(Object.assign({},data.defaults,data.attributes));
	const rows=Object.values(data.lists||{}).filter((each)=>each.length);
	demand(names.length||rows.length,"That text holds no character: its attributes and lists are empty.");
	const own=editableFields("").filter(([,field])=>!field.follow);
	const shared=own.filter(([id,field])=>namesOf(id,field).some((name)=>names.includes(name)));
	const isKin=history.systems.some((record)=>RULES.systems.some((system)=>!system.isLibrary&&isSameSystem(record,system)));
	demand(isKin||2*shared.length>own.length,`That character is from another game, ${data.system}.`);
}
function checkValues(character,data){
	for(const record of character.records().filter((each)=>each.before)){
		for(const[name,field]of editableFields(record.listId)){
			const text=record.entered.has(name)?"":record.stored(name);
			const mayStay=data.as_typed||(field.table&&(RULES.retired||[]).some((each)=>each.endsWith(`.${text}`)));
			const isRead=!text||!text.trim()||(field.type.check||field.type.read)(text,field)!==undefined;
			demand(isRead||mayStay,`"${name}" in ${record.where || "the attributes"} cannot be "${text}".`);
		}
	}
}
function imported(host,text){
	const data=parse(text);
	demand(isMapping(data)&&(data.attributes||data.lists),"That text holds no attributes and no lists.");
	const history=historyOf(data);
	demand(!isFromNewerRules(history),`That character is from version ${data.version}, which is newer than this sheet.`);
	const snapshot=snapshotOf(data,history);
	checkKinship(data,history);
	const{character,notes}=upgraded(host,snapshot,history);
	checkValues(character,data);
	return{character,notes:notes.concat(faultNotes(character))};
}
function changesFor(character,previous){
	const{top}=character;
	for(const[name,field]of editableFields("")){
		if(top.entry(name)===undefined&&name!=="character_name")top.enter(name,undefined);
		if(field.flag)top.writes[field.flag]="";
	}
	if(!top.get("character_name"))top.enter("character_name",previous.get("character_name"));
	const kept=Array.from(top.texts).filter(([name])=>name==="rp_filled"||name===marksName("")||(top.fields[name]&&top.stored(name)!==undefined));
	top.writes=Object.assign(objectOf(kept),top.writes);
	character.removed=previous.records().slice(1).map(({listId,id})=>({listId,id}));
	return character.changes(true);
}
function importCharacter(host){
	withCharacter(host,"Import",(previous,report,done)=>{
		const text=(previous.top.stored("rp_transfer")||"").trim();
		if(!text)return/^Imported/.test(previous.top.stored("rp_report"))?done():report("Paste an exported character into the box first.");
		let found;
		try{
			found=imported(host,text);
		}catch(error){
			return report(`Nothing was imported. ${error instanceof Unfit ? error.message : DAMAGED}`);
		}
		const changes=changesFor(found.character,previous);
		const words=withLines(`Imported ${found.character.get("character_name") || "the character"}.`,found.notes);
		const[before,after]=[previous,found.character].map((each)=>JSON.stringify(parse(exportText(each)),(key,value)=>(key==="systems"?0:value)));
		if(before!==after)changes.attributes.rp_replaced=exportText(previous);
		Object.assign(changes.attributes,{rp_transfer:"",rp_report:words,rp_undo:""});
		return writeWhole(host,changes,historyAfter(storedHistory(previous.top.texts)),()=>openCharacter(host,done));
	});
}
function offerReplaced(host){
	withCharacter(host,"Bring back",({top},report)=>
		report("The box holds the character that the last import replaced. Press Import to bring it back.",{rp_transfer:top.stored("rp_replaced")||""})
	);
}
function hasRun(migration,{systems}){
	const isAnothers=(record,id)=>
		RULES.migrations.some((other)=>other.system!==migration.system&&other.ids.includes(id)&&isSameSystem(record,RULES.systems[other.system]));
	return systems.some((record)=>migration.ids.some((id)=>record.migrations.includes(id)&&!isAnothers(record,id)));
}
const dueMigrations=(history)=>RULES.migrations.filter((migration)=>!hasRun(migration,history));
function oldValue(source,written,input,history){
	const{before,standings,entered,origins,fields={}}=source;
	const name=namesOf(written,input).find((each)=>(standings[each]?isInUse(standings[each]):before.get(each)))||written;
	const[heir]=Object.entries(fields).find(([id,field])=>namesOf(id,field).includes(name))||[];
	if(heir&&entered.has(heir))return{text:entered.get(heir).text,wasHeld:true};
	const text=movedTo(standings[name])?undefined:before.get(name);
	const seen=history.sawDefaults&&!standings[name]?input.seen:undefined;
	if(heir===name||(heir&&origins.has(heir))){
		return{text:source.stored(heir),wasHeld:origins.has(heir)||(history.wasPlayed&&!history.isExact)};
	}
	return{text:text===undefined?seen:text,wasHeld:isInUse(standings[name])||text||seen!==undefined};
}
function recordsOf({list,from},character,snapshot,history){
	if(list)return character.rows(list).filter((row)=>row.before);
	if(!from)return[character.top];
	return snapshot.lists.get(from).map(({id,texts,standings})=>({id,before:texts,standings:standings||standingsIn(history,from)}));
}
function migrate(character,snapshot,history){
	const notes=[];
	character.isMigrating=true;
	character.edits++;
	for(const migration of dueMigrations(history)){
		const inputs=Object.entries(migration.old);
		for(const source of recordsOf(migration,character,snapshot,history)){
			const found=inputs.map(([name,input])=>Object.assign({name,input},oldValue(source,name,input,history)));
			const gone=found.filter(({name})=>!Object.keys(source.fields||{}).includes(name));
			if(!(found.length?(gone.length?gone:found).some((each)=>each.wasHeld):history.wasPlayed))continue;
			const run=new ActionRun(character,migration,[],false);
			if(migration.list)run.values.row=source;
			for(const{name,input,text}of found){
				const value=readAs(input,text);
				if(value===undefined&&text&&text.trim())notes.push(`"${text}", stored as ${name}, could not be read and was not converted.`);
				run.values[`old_${name}`]=value===undefined?input.default:value;
			}
			migration.steps(character,run.values,run);
			run.added.forEach((row)=>(row.source=`${migration.ids[0]} ${source.source || source.id || ""}`));
			notes.push(...run.notes.map((note)=>note.text));
		}
	}
	character.isMigrating=false;
	character.edits++;
	return notes;
}
const asText=(text)=>text.replace(/\r/g,"").replace(/[&<>{}[\]|,#@%*`]/g,(c)=>`&#${c.charCodeAt(0)};`);
const translated=(text)=>(SHEET.keys&&SHEET.keys.has(text)&&getTranslationByKey(SHEET.keys.get(text)))||text;
function send(text,then){
	startRoll(text,({rollId,results})=>{
		finishRoll(rollId,{});
		then(results||{});
	});
}
const roll=(handful,then)=>send(`! {{dice=[[${handful}]]}}`,(results)=>then(results.dice.dice));
const MOST_INLINE_ROLLS=10;
const DIE_SLOTS=40;
const BLOCK_SLOTS=60;
const MARKS=["","dropped","good","bad"];
const TONES=["","critical","success","partial","failure"];
const POOL_COLOURS=4;
const filledIn=(card,fields)=>fields.concat([["who",asText(card.name)]]).filter(([,value])=>value);
function message(card,fields){
	const filled=fields.map(([name,value])=>`{{${name}=${value}}}`);
	return`${card.isWhispered ? "/w gm " : ""}&{template:rulepress} ${filled.join(" ")}`;
}
const formatted=(text)=>withEmphasis(asText(text),(words,weight)=>"*".repeat(weight)+words+"*".repeat(weight));
const tintOf=(colour)=>(/^#([0-9a-f]{6})$/i.exec(colour)||["",""])[1].toLowerCase();
function textFields(text){
	const blocks=blocksOf(text);
	if(!blocks.some(([style])=>style))return[["text",formatted(text)]];
	if(blocks.length>BLOCK_SLOTS)blocks.push(["",blocks.splice(BLOCK_SLOTS-1).map(([,words])=>words).join("\n")]);
	return[].concat(...blocks.map(([style,words],place)=>[[`s${place + 1}`,style||"paragraph"],[`t${place + 1}`,formatted(words)]]));
}
const diceOf=(card)=>
	[].concat(...card.pools.map((pool)=>pool.dice.map((die,place)=>{
		const caption=place?"":`${translated(pool.label)} ${pool.handful.replace("[", " [")}`.trim();
		const colour=`pool-${(pool.number % POOL_COLOURS) + 1}`+(tintOf(pool.colour)&&` sheet-tint-${tintOf(pool.colour)}`);
		return Object.assign({caption,colour,plain:`1${/d(\d+|F)/.exec(pool.handful)[0].replace("F", "3-2")}`},die);
	})));
function resultParts(card,open){
	const[rolled,plain,computed]=[[],[],{}];
	const put=(name,text,isLate)=>{
		if(isLate)computed[`c${name}`]=text||" ";
		else plain.push([name,formatted(text)]);
	};
	const isLate=(part,number)=>Boolean(open)&&open[part].includes(number);
	put("title",translated(card.title));
	put("subtitle",card.subtitle);
	put("tint",tintOf(card.colour));
	put("banner",card.banner,open&&open.banner);
	if(open&&open.tone)computed.ctone=TONES.indexOf(card.tone);
	else put("tone",card.tone);
	plain.push(...textFields(card.text));
	const dice=diceOf(card);
	dice.slice(0,DIE_SLOTS).forEach((die,index)=>{
		const slot=index+1;
		put(`p${slot}`,die.caption);
		put(`k${slot}`,[die.colour].concat(!open&&die.mark?`sheet-rp-${die.mark}`:[]).join(" "));
		if(!open)return put(`f${slot}`,`${die.face}${die.isExploded ? "!" : ""}`);
		computed[`r${slot}`]=MARKS.indexOf(die.mark);
		return rolled.push([`r${slot}`,`[[${die.plain}]]`]);
	});
	if(dice.length>DIE_SLOTS)put("more",`and ${dice.length - DIE_SLOTS} more`);
	let heading="";
	card.lines.filter((line)=>line.value||isLate("values",line.number)).forEach((line,index)=>{
		const slot=index+1;
		if((line.group||"")!==heading)plain.push([`g${slot}`,asText(translated((heading=line.group||"")))||"&#160;"]);
		put(`l${slot}`,translated(line.label));
		put(`d${slot}`,line.detail,isLate("details",line.number));
		const isExact=String(Number(line.value))===line.value;
		if(line.isTracked)rolled.push([isExact?`v${slot}`:"turn",`[[${line.value} &{tracker}]]`]);
		if(!line.isTracked||!isExact)put(`v${slot}`,line.value,isLate("values",line.number));
	});
	put("changes",card.changes||"");
	const notes=(late)=>card.notes.filter((note)=>isLate("notes",note.step)===late).map((note)=>note.text);
	put("notes",notes(false).join("\n"));
	if(open&&open.notes.length)put("notes",notes(true).join(" "),true);
	const placeholders=Object.keys(computed).filter((name)=>name[0]==="c").map((name)=>[name,"[[0]]"]);
	if(open&&placeholders.length+rolled.length>MOST_INLINE_ROLLS)return null;
	return{fields:filledIn(card,placeholders.concat(rolled,plain)),computed};
}
const linkOf=({label,link,character,text})=>`[${asText(label.replace(/\s+/g, " "))}](${link || ["~", character || "selected", "|rp-apply||", text].join("")})`;
function cardFields(card){
	if(card.lines)return resultParts(card).fields;
	const title=["title",asText(card.title)];
	if(card.buttons)return filledIn(card,[title,["buttons",card.buttons.map(linkOf).join(" ")]]);
	return filledIn(card,[title,...(card.secrets?[["secret","1"],["notes",formatted(card.secrets.join("\n"))]]:[["refused",asText(card.refusal)]])]);
}
const cardText=(card)=>message(card,cardFields(card));
const post=(card,then)=>send(cardText(card),()=>then());
const mayNeedMore=({handful})=>/^[^[]*[!r]/.test(handful);
function rollOnCard(open,attempt,then){
	const rehearsal=attempt([],true);
	const card=!rehearsal.stop&&rehearsal.throws.length&&!rehearsal.throws.some(mayNeedMore)&&resultCard(rehearsal);
	const draft=card&&resultParts(card,open);
	if(!draft)return false;
	startRoll(message(card,draft.fields),({rollId,results})=>{
		let slot=0;
		const run=attempt(rehearsal.throws.map(({dice})=>dice.map(()=>results[`r${++slot}`].dice[0])),false);
		finishRoll(rollId,resultParts(resultCard(run),open).computed);
		then(run);
	});
	return true;
}
const fullName=(name)=>getActiveCharacterId()+name.toLowerCase();
const waiting=new Map();
const beingWritten=new Set();
const lastRead=new Map();
const noteRead=(values)=>lastRead.set(getActiveCharacterId(),values);
function noteEntry(name,text){
	const key=fullName(name);
	const entry={text,isAtRisk:beingWritten.has(key)};
	waiting.set(key,entry);
	return()=>{
		const isLatest=waiting.get(key)===entry;
		if(isLatest)waiting.delete(key);
		return isLatest&&entry.isAtRisk;
	};
}
function hasUnreadEntry(name){
	const entry=waiting.get(fullName(name));
	return entry&&String((lastRead.get(getActiveCharacterId())||{})[name])!==entry.text;
}
function writeAroundEntries(values,then){
	Object.keys(values).filter(hasUnreadEntry).forEach((name)=>delete values[name]);
	const keys=Object.keys(values).map(fullName);
	if(!keys.length)return then();
	keys.forEach((key)=>beingWritten.add(key));
	return setAttrs(values,{silent:true},()=>{
		keys.forEach((key)=>beingWritten.delete(key));
		then();
	});
}
const ORDER="rp_row_order";
const sectionOf=(listId)=>`repeating_${listId.replace(/_/g, "")}`;
const rowPrefix=(listId,id)=>(listId?`${sectionOf(listId)}_${id}_`:"");
const deletedRows=new Set();
const knownRows=new Set();
const rowKey=(listId,id)=>getActiveCharacterId()+rowPrefix(listId,id.toLowerCase());
const isGone=(listId,id)=>deletedRows.has(rowKey(listId,id));
let lastStamp=0;
function seededRowId({place,text}){
	const spelt=(number,length)=>number.toString(36).padStart(length,"0");
	return`-N${spelt(place, 4)}${spelt(hashOf(text, 2166136261), 7)}${spelt(hashOf(text, place), 7)}`;
}
function newRowId(listId,seed){
	if(seed)return seededRowId(seed);
	const id=generateRowID();
	return knownRows.has(rowKey(listId,id))?newRowId(listId):knownRows.add(rowKey(listId,id))&&id;
}
function listRows(listIds,then){
	const found=new Map();
	if(!listIds.length)then(found);
	for(const listId of listIds){
		getSectionIDs(sectionOf(listId),(ids)=>{
			found.set(listId,[...new Set(ids.map((id)=>id.toLowerCase()))].filter((id)=>!isGone(listId,id)).sort());
			if(found.size===listIds.length)then(found);
		});
	}
}
function inDisplayOrder(rows,reporder){
	const dragged=String(reporder||"").toLowerCase().split(",");
	const rank=(row)=>dragged.indexOf(row.id)+1||dragged.length+(Number(row.texts.get(ORDER))||1e15);
	return rows.sort((a,b)=>rank(a)-rank(b));
}
function read(request,then){
	listRows([...request.lists.keys()],(ids)=>{
		const namesIn=(listId,id)=>{
			const{names,ownNames,isOrdered}=request.lists.get(listId);
			return[...names].concat(id===request.rowId?[...ownNames,ORDER]:isOrdered?ORDER:[]);
		};
		const wanted=new Set(request.attributes);
		for(const[listId,{isOrdered}]of request.lists){
			if(isOrdered)wanted.add(`_reporder_${sectionOf(listId)}`);
			for(const id of ids.get(listId))namesIn(listId,id).forEach((name)=>wanted.add(rowPrefix(listId,id)+name));
		}
		const answer=(values)=>{
			noteRead(values);
			const isStored=(value)=>value!==undefined&&value!==null&&typeof value!=="function";
			const textsOf=(prefix,names)=>new Map(names.filter((name)=>isStored(values[prefix+name])).map((name)=>[name,String(values[prefix+name])]));
			const lists=new Map();
			for(const listId of request.lists.keys()){
				const rows=ids.get(listId).map((id)=>{
					const names=namesIn(listId,id);
					const texts=textsOf(rowPrefix(listId,id),names);
					return{id,texts,isFresh:names.includes(ORDER)&&!texts.get(ORDER)};
				});
				lists.set(listId,inDisplayOrder(rows,values[`_reporder_${sectionOf(listId)}`]));
			}
			then({attributes:textsOf("",[...request.attributes]),lists});
		};
		if(wanted.size)getAttrs([...wanted],answer);
		else answer({});
	});
}
function write({attributes,rows,removed},then,isAddedByHand){
	for(const{listId,id}of removed){
		deletedRows.add(rowKey(listId,id));
		removeRepeatingRow(`${sectionOf(listId)}_${id}`);
	}
	const values={};
	for(const row of rows.filter(({listId,id})=>!isGone(listId,id))){
		const prefix=rowPrefix(row.listId,row.id);
		for(const[name,value]of Object.entries(row.values))values[prefix+name]=value;
		if(row.isNew&&!isAddedByHand)values[`${prefix}rp_row_open`]="0";
		if(row.isNew||(row.isFresh&&row.isComplete))values[prefix+ORDER]=lastStamp=Math.max(Date.now(),lastStamp+1);
		if(row.isComplete)knownRows.add(rowKey(row.listId,row.id));
	}
	writeAroundEntries(Object.assign(values,attributes),then);
}
const STORAGE={characterId:()=>getActiveCharacterId(),newRowId,isGone,read,write};
const folded=(text)=>text.normalize("NFD").replace(/[\u0300-\u036f\s'\u2019.:_-]/g,"").toLowerCase();
function entriesLike(text,table,title){
	const[sought,names]=[folded(text),table.ids.map((id)=>[id,folded(table.cell(id,title))])];
	const tests=[(id)=>table.cell(id,title)===text,(id,name)=>name===sought,(id,name)=>name.startsWith(sought),(id,name)=>name.includes(sought)];
	return tests.map((test)=>names.filter((each)=>test(...each))).find((found)=>found.length)||[];
}
function search({name,box,table,title},prefix,text,picked,done){
	const found=text.trim()?entriesLike(text.trim(),table,title):null;
	const isOne=found&&found.length===1;
	const remark=!found||isOne?"":found.length?`${found.length} match: type more`:"No match";
	const choice=isOne?{[prefix+name]:found[0][0],[prefix+box]:""}:{};
	STORAGE.write(changesOf(Object.assign({[`${prefix}${box}_miss`]:remark},choice)),()=>{
		if(isOne)picked();
		done();
	});
}
function rowEvent(event){
	const[,,id="",...name]=(event.sourceAttribute||event.triggerName||"").toLowerCase().split("_");
	return[id,name.join("_")];
}
const isMaximum=(key)=>key.endsWith("_max")&&graph.has(key.slice(0,-4));
function keepEntry({sourceAttribute="",newValue="",previousValue=""}){
	if(newValue===previousValue)return;
	const isCovered=noteEntry(sourceAttribute,String(newValue));
	enqueue(STORAGE,(done)=>(isCovered()?STORAGE.write(changesOf({[sourceAttribute]:newValue}),done):done()));
}
function watchList(listId){
	const section=sectionOf(listId);
	on(`change:${section}`,(event)=>{
		const[id,name]=rowEvent(event);
		const key=keyOf(listId,name);
		if(isMaximum(key))return;
		if(graph.has(key))keepEntry(event);
		if(id&&!knownRows.has(rowKey(listId,id)))rowAdded(STORAGE,listId,id,key);
		else if(graph.has(key))fieldEdited(STORAGE,key,id);
	});
	on(`remove:${section}`,(event)=>{
		const[id]=rowEvent(event);
		if(id&&deletedRows.has(rowKey(listId,id)))return;
		deletedRows.add(rowKey(listId,id));
		rowsChanged(STORAGE,listId);
	});
	on(`change:_reporder:${section.replace("repeating_", "")}`,()=>rowsChanged(STORAGE,listId));
}
function watchEdits(){
	buildGraph();
	on("sheet:opened",()=>enqueue(STORAGE,(done)=>openCharacter(STORAGE,done)));
	for(const name of Object.keys(RULES.attributes).filter((each)=>!each.startsWith("rp_")&&!isMaximum(each))){
		on(`change:${name}`,(event)=>{
			keepEntry(event);
			fieldEdited(STORAGE,name);
		});
	}
	Object.keys(RULES.lists).forEach(watchList);
	on("clicked:rp-export",()=>exportCharacter(STORAGE));
	on("clicked:rp-import",()=>importCharacter(STORAGE));
	on("clicked:rp-replaced",()=>offerReplaced(STORAGE));
	on("clicked:rp-dismiss",()=>STORAGE.write(changesOf({rp_notice:""}),()=>{}));
}
const eventName=(type,listId,name)=>[type,listId&&sectionOf(listId),name].filter(Boolean).join(":");
function watchSearches(){
	for(const each of SHEET.searches){
		const{listId,name,box}=each;
		on(eventName("change",listId,box),(event)=>{
			const id=listId?rowEvent(event)[0]:undefined;
			const picked=()=>fieldEdited(STORAGE,keyOf(listId,name),id);
			enqueue(STORAGE,(done)=>(listId&&STORAGE.isGone(listId,id)?done():search(each,rowPrefix(listId,id),String(event.newValue||""),picked,done)));
		});
	}
}
function hostFor(id){
	const{openRolls,unfolds}=SHEET.actions[id];
	const host=Object.assign({},SHEET.talk,STORAGE);
	if(unfolds)host.write=(changes,then)=>STORAGE.write(changes,then,true);
	host.rollOnCard=openRolls&&host.rollOnCard.bind(null,openRolls);
	return host;
}
function watchActions(){
	if(SHEET.escapesName)RULES.attributes.rp_who={reads:["character_name"],formula:(c)=>asText(c.get("character_name"))};
	for(const[id,{buttons=[],given={},handles={},pick}]of Object.entries(SHEET.actions)){
		const[action,host]=[RULES.actions[id],hostFor(id)];
		for(const[name,button]of Object.entries(handles)){
			fieldsOf(action.list)[name]={formula:(_,row)=>`%{${getActiveCharacterId()}|${rowPrefix(row.listId, row.id).toLowerCase()}${button}}`};
		}
		const rowIn=(event)=>(action.list?{id:rowEvent(event)[0],isInView:Boolean(event.htmlAttributes)}:{});
		for(const[button,answers]of buttons.map((each)=>[each]).concat(Object.entries(given))){
			on(eventName("clicked",action.list,button),(event)=>press(host,action,rowIn(event),answers));
			if(pick)on(eventName("clicked",action.list,`${button}--aim`),(event)=>press(host,action,rowIn(event),answers,{pick}));
		}
	}
}
const oneLine=(text)=>asText(text.replace(/\s+/g," "));
function query({name,label,options,preset},index,all){
	const isRepeat=all.slice(0,index).some((other)=>translated(other.label)===translated(label));
	const heading=oneLine(translated(label)+(isRepeat?` (${name})`:""));
	if(!options)return`?{${heading}|${oneLine(preset)}}`;
	const items=options.map(([,words],place)=>`${oneLine(words)},${place}`);
	const first=options.findIndex(([answer])=>answer===preset);
	if(first>0)items.unshift(...items.splice(first,1));
	return`?{${heading}|${items.join("|")}}`;
}
function answerIn(result,options){
	const label=/\[:([^\]]*)/.exec((result||{}).expression||"");
	if(!label)return undefined;
	const typed=label[1].replace(/&#(\d+);/g,(_,code)=>String.fromCharCode(code));
	return options?(options[typed]||[])[0]:typed;
}
function ask(questions,then){
	const fields=questions.map(query).map((text,index)=>`{{q${index}=[[0[:${text}]]]}}`);
	send(`! ${fields.join(" ")}`,(results)=>then(questions.map(({options},index)=>answerIn(results[`q${index}`],options))));
}
const TABLES={
	pokedex:table(["","name","type1","type2","evolves_to","gender","standing","game_abilities"],[
		["","","","",[],"either","ordinary",[]],
		["abomasnow","Abomasnow","grass","ice",[],"either","ordinary",["snow_warning","soundproof"]],
		["abra","Abra","psychic","",["kadabra"],"either","ordinary",["synchronize","inner_focus","magic_guard"]],
		["absol","Absol","dark","",[],"either","ordinary",["pressure","super_luck","justified"]],
		["accelgor","Accelgor","bug","",[],"either","ordinary",["hydration","sticky_hold","unburden"]],
		["aegislash","Aegislash","steel","ghost",[],"either","ordinary",["stance_change"]],
		["aerodactyl","Aerodactyl","rock","flying",[],"either","ordinary",["rock_head","pressure","unnerve"]],
		["aggron","Aggron","steel","rock",[],"either","ordinary",["sturdy","rock_head","heavy_metal"]],
		["aipom","Aipom","normal","",["ambipom"],"either","ordinary",["run_away","pickup","skill_link"]],
		["alakazam","Alakazam","psychic","",[],"either","ordinary",["synchronize","inner_focus","magic_guard"]],
		["alcremie","Alcremie","fairy","",[],"female","ordinary",["sweet_veil","aroma_veil"]],
		["alomomola","Alomomola","water","",[],"either","ordinary",["healer","hydration","regenerator"]],
		["altaria","Altaria","dragon","flying",[],"either","ordinary",["natural_cure","cloud_nine"]],
		["amaura","Amaura","rock","ice",["aurorus"],"either","ordinary",["refrigerate","snow_warning"]],
		["ambipom","Ambipom","normal","",[],"either","ordinary",["technician","pickup","skill_link"]],
		["amoonguss","Amoonguss","grass","poison",[],"either","ordinary",["effect_spore","regenerator"]],
		["ampharos","Ampharos","electric","",[],"either","ordinary",["static","plus"]],
		["annihilape","Annihilape","fighting","ghost",[],"either","ordinary",["vital_spirit","inner_focus","defiant"]],
		["anorith","Anorith","rock","bug",["armaldo"],"either","ordinary",["battle_armor","swift_swim"]],
		["appletun","Appletun","grass","dragon",[],"either","ordinary",["ripen","gluttony","thick_fat"]],
		["applin","Applin","grass","dragon",["appletun","dipplin","flapple"],"either","ordinary",["ripen","gluttony","bulletproof"]],
		["araquanid","Araquanid","water","bug",[],"either","ordinary",["water_bubble","water_absorb"]],
		["arbok","Arbok","poison","",[],"either","ordinary",["intimidate","shed_skin","unnerve"]],
		["arboliva","Arboliva","grass","normal",[],"either","ordinary",["seed_sower","harvest"]],
		["arcanine","Arcanine","fire","",[],"either","ordinary",["intimidate","flash_fire","justified"]],
		["arceus","Arceus","normal","",[],"genderless","mythical",["multitype"]],
		["archaludon","Archaludon","steel","dragon",[],"either","ordinary",["stamina","sturdy","stalwart"]],
		["archen","Archen","rock","flying",["archeops"],"either","ordinary",["defeatist"]],
		["archeops","Archeops","rock","flying",[],"either","ordinary",["defeatist"]],
		["arctibax","Arctibax","dragon","ice",["baxcalibur"],"either","ordinary",["thermal_exchange","ice_body"]],
		["arctovish","Arctovish","water","ice",[],"genderless","ordinary",["water_absorb","ice_body","slush_rush"]],
		["arctozolt","Arctozolt","electric","ice",[],"genderless","ordinary",["volt_absorb","static","slush_rush"]],
		["ariados","Ariados","bug","poison",[],"either","ordinary",["swarm","insomnia","sniper"]],
		["armaldo","Armaldo","rock","bug",[],"either","ordinary",["battle_armor","swift_swim"]],
		["armarouge","Armarouge","fire","psychic",[],"either","ordinary",["flash_fire","weak_armor"]],
		["aromatisse","Aromatisse","fairy","",[],"either","ordinary",["healer","aroma_veil"]],
		["aron","Aron","steel","rock",["lairon"],"either","ordinary",["sturdy","rock_head","heavy_metal"]],
		["arrokuda","Arrokuda","water","",["barraskewda"],"either","ordinary",["swift_swim","propeller_tail"]],
		["articuno","Articuno","ice","flying",[],"genderless","legendary",["pressure","snow_cloak"]],
		["audino","Audino","normal","",[],"either","ordinary",["healer","regenerator","klutz"]],
		["aurorus","Aurorus","rock","ice",[],"either","ordinary",["refrigerate","snow_warning"]],
		["avalugg","Avalugg","ice","",[],"either","ordinary",["own_tempo","ice_body","sturdy"]],
		["axew","Axew","dragon","",["fraxure"],"either","ordinary",["rivalry","mold_breaker","unnerve"]],
		["azelf","Azelf","psychic","",[],"genderless","legendary",["levitate"]],
		["azumarill","Azumarill","water","fairy",[],"either","ordinary",["thick_fat","huge_power","sap_sipper"]],
		["azurill","Azurill","normal","fairy",["marill"],"either","ordinary",["thick_fat","huge_power","sap_sipper"]],
		["bagon","Bagon","dragon","",["shelgon"],"either","ordinary",["rock_head","sheer_force"]],
		["baltoy","Baltoy","ground","psychic",["claydol"],"genderless","ordinary",["levitate"]],
		["banette","Banette","ghost","",[],"either","ordinary",["insomnia","frisk","cursed_body"]],
		["barbaracle","Barbaracle","rock","water",[],"either","ordinary",["tough_claws","sniper","pickpocket"]],
		["barboach","Barboach","water","ground",["whiscash"],"either","ordinary",["oblivious","anticipation","hydration"]],
		["barraskewda","Barraskewda","water","",[],"either","ordinary",["swift_swim","propeller_tail"]],
		["basculegion","Basculegion","water","ghost",[],"male","ordinary",["swift_swim","adaptability","mold_breaker"]],
		["basculin","Basculin","water","",["basculegion"],"either","ordinary",["reckless","adaptability","mold_breaker"]],
		["bastiodon","Bastiodon","rock","steel",[],"either","ordinary",["sturdy","soundproof"]],
		["baxcalibur","Baxcalibur","dragon","ice",[],"either","ordinary",["thermal_exchange","ice_body"]],
		["bayleef","Bayleef","grass","",["meganium"],"either","ordinary",["overgrow","leaf_guard"]],
		["beartic","Beartic","ice","",[],"either","ordinary",["snow_cloak","slush_rush","swift_swim"]],
		["beautifly","Beautifly","bug","flying",[],"either","ordinary",["swarm","rivalry"]],
		["beedrill","Beedrill","bug","poison",[],"either","ordinary",["swarm","sniper"]],
		["beheeyem","Beheeyem","psychic","",[],"either","ordinary",["telepathy","synchronize","analytic"]],
		["beldum","Beldum","steel","psychic",["metang"],"genderless","ordinary",["clear_body","light_metal"]],
		["bellibolt","Bellibolt","electric","",[],"either","ordinary",["electromorphosis","static","damp"]],
		["bellossom","Bellossom","grass","",[],"either","ordinary",["chlorophyll","healer"]],
		["bellsprout","Bellsprout","grass","poison",["weepinbell"],"either","ordinary",["chlorophyll","gluttony"]],
		["bergmite","Bergmite","ice","",["avalugg"],"either","ordinary",["own_tempo","ice_body","sturdy"]],
		["bewear","Bewear","normal","fighting",[],"either","ordinary",["fluffy","klutz","unnerve"]],
		["bibarel","Bibarel","normal","water",[],"either","ordinary",["simple","unaware","moody"]],
		["bidoof","Bidoof","normal","",["bibarel"],"either","ordinary",["simple","unaware","moody"]],
		["binacle","Binacle","rock","water",["barbaracle"],"either","ordinary",["tough_claws","sniper","pickpocket"]],
		["bisharp","Bisharp","dark","steel",["kingambit"],"either","ordinary",["defiant","inner_focus","pressure"]],
		["blacephalon","Blacephalon","fire","ghost",[],"genderless","ultra_beast",["beast_boost"]],
		["blastoise","Blastoise","water","",[],"either","ordinary",["torrent","rain_dish"]],
		["blaziken","Blaziken","fire","fighting",[],"either","ordinary",["blaze","speed_boost"]],
		["blipbug","Blipbug","bug","",["dottler"],"either","ordinary",["swarm","compound_eyes","telepathy"]],
		["blissey","Blissey","normal","",[],"female","ordinary",["natural_cure","serene_grace","healer"]],
		["blitzle","Blitzle","electric","",["zebstrika"],"either","ordinary",["lightning_rod","motor_drive","sap_sipper"]],
		["boldore","Boldore","rock","",["gigalith"],"either","ordinary",["sturdy","weak_armor","sand_force"]],
		["boltund","Boltund","electric","",[],"either","ordinary",["strong_jaw","competitive"]],
		["bombirdier","Bombirdier","flying","dark",[],"either","ordinary",["big_pecks","keen_eye","rocky_payload"]],
		["bonsly","Bonsly","rock","",["sudowoodo"],"either","ordinary",["sturdy","rock_head","rattled"]],
		["bouffalant","Bouffalant","normal","",[],"either","ordinary",["reckless","sap_sipper","soundproof"]],
		["bounsweet","Bounsweet","grass","",["steenee"],"female","ordinary",["leaf_guard","oblivious","sweet_veil"]],
		["braixen","Braixen","fire","",["delphox"],"either","ordinary",["blaze","magician"]],
		["brambleghast","Brambleghast","grass","ghost",[],"either","ordinary",["wind_rider","infiltrator"]],
		["bramblin","Bramblin","grass","ghost",["brambleghast"],"either","ordinary",["wind_rider","infiltrator"]],
		["braviary","Braviary","normal","flying",[],"male","ordinary",["keen_eye","sheer_force","defiant"]],
		["breloom","Breloom","grass","fighting",[],"either","ordinary",["effect_spore","poison_heal","technician"]],
		["brionne","Brionne","water","",["primarina"],"either","ordinary",["torrent","liquid_voice"]],
		["bronzong","Bronzong","steel","psychic",[],"genderless","ordinary",["levitate","heatproof","heavy_metal"]],
		["bronzor","Bronzor","steel","psychic",["bronzong"],"genderless","ordinary",["levitate","heatproof","heavy_metal"]],
		["brute_bonnet","Brute Bonnet","grass","dark",[],"genderless","paradox",["protosynthesis"]],
		["bruxish","Bruxish","water","psychic",[],"either","ordinary",["dazzling","strong_jaw","wonder_skin"]],
		["budew","Budew","grass","poison",["roselia"],"either","ordinary",["natural_cure","poison_point","leaf_guard"]],
		["buizel","Buizel","water","",["floatzel"],"either","ordinary",["swift_swim","water_veil"]],
		["bulbasaur","Bulbasaur","grass","poison",["ivysaur"],"either","ordinary",["overgrow","chlorophyll"]],
		["buneary","Buneary","normal","",["lopunny"],"either","ordinary",["run_away","klutz","limber"]],
		["bunnelby","Bunnelby","normal","",["diggersby"],"either","ordinary",["pickup","cheek_pouch","huge_power"]],
		["burmy","Burmy","bug","",["mothim","wormadam"],"either","ordinary",["shed_skin","overcoat"]],
		["butterfree","Butterfree","bug","flying",[],"either","ordinary",["compound_eyes","tinted_lens"]],
		["buzzwole","Buzzwole","bug","fighting",[],"genderless","ultra_beast",["beast_boost"]],
		["cacnea","Cacnea","grass","",["cacturne"],"either","ordinary",["sand_veil","water_absorb"]],
		["cacturne","Cacturne","grass","dark",[],"either","ordinary",["sand_veil","water_absorb"]],
		["calyrex","Calyrex","psychic","grass",[],"genderless","legendary",["unnerve"]],
		["camerupt","Camerupt","fire","ground",[],"either","ordinary",["magma_armor","solid_rock","anger_point"]],
		["capsakid","Capsakid","grass","",["scovillain"],"either","ordinary",["chlorophyll","insomnia","klutz"]],
		["carbink","Carbink","rock","fairy",[],"genderless","ordinary",["clear_body","sturdy"]],
		["carkol","Carkol","rock","fire",["coalossal"],"either","ordinary",["steam_engine","flame_body","flash_fire"]],
		["carnivine","Carnivine","grass","",[],"either","ordinary",["levitate"]],
		["carracosta","Carracosta","water","rock",[],"either","ordinary",["solid_rock","sturdy","swift_swim"]],
		["carvanha","Carvanha","water","dark",["sharpedo"],"either","ordinary",["rough_skin","speed_boost"]],
		["cascoon","Cascoon","bug","",["dustox"],"either","ordinary",["shed_skin"]],
		["castform","Castform","normal","",[],"either","ordinary",["forecast"]],
		["caterpie","Caterpie","bug","",["metapod"],"either","ordinary",["shield_dust","run_away"]],
		["celebi","Celebi","psychic","grass",[],"genderless","mythical",["natural_cure"]],
		["celesteela","Celesteela","steel","flying",[],"genderless","ultra_beast",["beast_boost"]],
		["centiskorch","Centiskorch","fire","bug",[],"either","ordinary",["flash_fire","white_smoke","flame_body"]],
		["ceruledge","Ceruledge","fire","ghost",[],"either","ordinary",["flash_fire","weak_armor"]],
		["cetitan","Cetitan","ice","",[],"either","ordinary",["thick_fat","slush_rush","sheer_force"]],
		["cetoddle","Cetoddle","ice","",["cetitan"],"either","ordinary",["thick_fat","snow_cloak","sheer_force"]],
		["chandelure","Chandelure","ghost","fire",[],"either","ordinary",["flash_fire","flame_body","infiltrator"]],
		["chansey","Chansey","normal","",["blissey"],"female","ordinary",["natural_cure","serene_grace","healer"]],
		["charcadet","Charcadet","fire","",["armarouge","ceruledge"],"either","ordinary",["flash_fire","flame_body"]],
		["charizard","Charizard","fire","flying",[],"either","ordinary",["blaze","solar_power"]],
		["charjabug","Charjabug","bug","electric",["vikavolt"],"either","ordinary",["battery"]],
		["charmander","Charmander","fire","",["charmeleon"],"either","ordinary",["blaze","solar_power"]],
		["charmeleon","Charmeleon","fire","",["charizard"],"either","ordinary",["blaze","solar_power"]],
		["chatot","Chatot","normal","flying",[],"either","ordinary",["keen_eye","tangled_feet","big_pecks"]],
		["cherrim","Cherrim","grass","",[],"either","ordinary",["flower_gift"]],
		["cherubi","Cherubi","grass","",["cherrim"],"either","ordinary",["chlorophyll"]],
		["chesnaught","Chesnaught","grass","fighting",[],"either","ordinary",["overgrow","bulletproof"]],
		["chespin","Chespin","grass","",["quilladin"],"either","ordinary",["overgrow","bulletproof"]],
		["chewtle","Chewtle","water","",["drednaw"],"either","ordinary",["strong_jaw","shell_armor","swift_swim"]],
		["chi_yu","Chi-Yu","dark","fire",[],"genderless","legendary",["beads_of_ruin"]],
		["chien_pao","Chien-Pao","dark","ice",[],"genderless","legendary",["sword_of_ruin"]],
		["chikorita","Chikorita","grass","",["bayleef"],"either","ordinary",["overgrow","leaf_guard"]],
		["chimchar","Chimchar","fire","",["monferno"],"either","ordinary",["blaze","iron_fist"]],
		["chimecho","Chimecho","psychic","",[],"either","ordinary",["levitate"]],
		["chinchou","Chinchou","water","electric",["lanturn"],"either","ordinary",["volt_absorb","illuminate","water_absorb"]],
		["chingling","Chingling","psychic","",["chimecho"],"either","ordinary",["levitate"]],
		["cinccino","Cinccino","normal","",[],"either","ordinary",["cute_charm","technician","skill_link"]],
		["cinderace","Cinderace","fire","",[],"either","ordinary",["blaze","libero"]],
		["clamperl","Clamperl","water","",["gorebyss","huntail"],"either","ordinary",["shell_armor","rattled"]],
		["clauncher","Clauncher","water","",["clawitzer"],"either","ordinary",["mega_launcher"]],
		["clawitzer","Clawitzer","water","",[],"either","ordinary",["mega_launcher"]],
		["claydol","Claydol","ground","psychic",[],"genderless","ordinary",["levitate"]],
		["clefable","Clefable","fairy","",[],"either","ordinary",["cute_charm","magic_guard","unaware"]],
		["clefairy","Clefairy","fairy","",["clefable"],"either","ordinary",["cute_charm","magic_guard","friend_guard"]],
		["cleffa","Cleffa","fairy","",["clefairy"],"either","ordinary",["cute_charm","magic_guard","friend_guard"]],
		["clobbopus","Clobbopus","fighting","",["grapploct"],"either","ordinary",["limber","technician"]],
		["clodsire","Clodsire","poison","ground",[],"either","ordinary",["poison_point","water_absorb","unaware"]],
		["cloyster","Cloyster","water","ice",[],"either","ordinary",["shell_armor","skill_link","overcoat"]],
		["coalossal","Coalossal","rock","fire",[],"either","ordinary",["steam_engine","flame_body","flash_fire"]],
		["cobalion","Cobalion","steel","fighting",[],"genderless","legendary",["justified"]],
		["cofagrigus","Cofagrigus","ghost","",[],"either","ordinary",["mummy"]],
		["combee","Combee","bug","flying",["vespiquen"],"either","ordinary",["honey_gather","hustle"]],
		["combusken","Combusken","fire","fighting",["blaziken"],"either","ordinary",["blaze","speed_boost"]],
		["comfey","Comfey","fairy","",[],"either","ordinary",["flower_veil","triage","natural_cure"]],
		["conkeldurr","Conkeldurr","fighting","",[],"either","ordinary",["guts","sheer_force","iron_fist"]],
		["copperajah","Copperajah","steel","",[],"either","ordinary",["sheer_force","heavy_metal"]],
		["corphish","Corphish","water","",["crawdaunt"],"either","ordinary",["hyper_cutter","shell_armor","adaptability"]],
		["corsola","Corsola","water","rock",["cursola"],"either","ordinary",["hustle","natural_cure","regenerator"]],
		["corviknight","Corviknight","flying","steel",[],"either","ordinary",["pressure","unnerve","mirror_armor"]],
		["corvisquire","Corvisquire","flying","",["corviknight"],"either","ordinary",["keen_eye","unnerve","big_pecks"]],
		["cosmoem","Cosmoem","psychic","",["lunala","solgaleo"],"genderless","legendary",["sturdy"]],
		["cosmog","Cosmog","psychic","",["cosmoem"],"genderless","legendary",["unaware"]],
		["cottonee","Cottonee","grass","fairy",["whimsicott"],"either","ordinary",["prankster","infiltrator","chlorophyll"]],
		["crabominable","Crabominable","fighting","ice",[],"either","ordinary",["hyper_cutter","iron_fist","anger_point"]],
		["crabrawler","Crabrawler","fighting","",["crabominable"],"either","ordinary",["hyper_cutter","iron_fist","anger_point"]],
		["cradily","Cradily","rock","grass",[],"either","ordinary",["suction_cups","storm_drain"]],
		["cramorant","Cramorant","flying","water",[],"either","ordinary",["gulp_missile"]],
		["cranidos","Cranidos","rock","",["rampardos"],"either","ordinary",["mold_breaker","sheer_force"]],
		["crawdaunt","Crawdaunt","water","dark",[],"either","ordinary",["hyper_cutter","shell_armor","adaptability"]],
		["cresselia","Cresselia","psychic","",[],"female","legendary",["levitate"]],
		["croagunk","Croagunk","poison","fighting",["toxicroak"],"either","ordinary",["anticipation","dry_skin","poison_touch"]],
		["crobat","Crobat","poison","flying",[],"either","ordinary",["inner_focus","infiltrator"]],
		["crocalor","Crocalor","fire","",["skeledirge"],"either","ordinary",["blaze","unaware"]],
		["croconaw","Croconaw","water","",["feraligatr"],"either","ordinary",["torrent","sheer_force"]],
		["crustle","Crustle","bug","rock",[],"either","ordinary",["sturdy","shell_armor","weak_armor"]],
		["cryogonal","Cryogonal","ice","",[],"genderless","ordinary",["levitate"]],
		["cubchoo","Cubchoo","ice","",["beartic"],"either","ordinary",["snow_cloak","slush_rush","rattled"]],
		["cubone","Cubone","ground","",["marowak"],"either","ordinary",["rock_head","lightning_rod","battle_armor"]],
		["cufant","Cufant","steel","",["copperajah"],"either","ordinary",["sheer_force","heavy_metal"]],
		["cursola","Cursola","ghost","",[],"either","ordinary",["weak_armor","perish_body"]],
		["cutiefly","Cutiefly","bug","fairy",["ribombee"],"either","ordinary",["honey_gather","shield_dust","sweet_veil"]],
		["cyclizar","Cyclizar","dragon","normal",[],"either","ordinary",["shed_skin","regenerator"]],
		["cyndaquil","Cyndaquil","fire","",["quilava"],"either","ordinary",["blaze","flash_fire"]],
		["dachsbun","Dachsbun","fairy","",[],"either","ordinary",["well_baked_body","aroma_veil"]],
		["darkrai","Darkrai","dark","",[],"genderless","mythical",["bad_dreams"]],
		["darmanitan","Darmanitan","fire","",[],"either","ordinary",["sheer_force","zen_mode"]],
		["dartrix","Dartrix","grass","flying",["decidueye"],"either","ordinary",["overgrow","long_reach"]],
		["darumaka","Darumaka","fire","",["darmanitan"],"either","ordinary",["hustle","inner_focus"]],
		["decidueye","Decidueye","grass","ghost",[],"either","ordinary",["overgrow","long_reach"]],
		["dedenne","Dedenne","electric","fairy",[],"either","ordinary",["cheek_pouch","pickup","plus"]],
		["deerling","Deerling","normal","grass",["sawsbuck"],"either","ordinary",["chlorophyll","sap_sipper","serene_grace"]],
		["deino","Deino","dark","dragon",["zweilous"],"either","ordinary",["hustle"]],
		["delcatty","Delcatty","normal","",[],"either","ordinary",["cute_charm","normalize","wonder_skin"]],
		["delibird","Delibird","ice","flying",[],"either","ordinary",["vital_spirit","hustle","insomnia"]],
		["delphox","Delphox","fire","psychic",[],"either","ordinary",["blaze","magician"]],
		["deoxys","Deoxys","psychic","",[],"genderless","mythical",["pressure"]],
		["dewgong","Dewgong","water","ice",[],"either","ordinary",["thick_fat","hydration","ice_body"]],
		["dewott","Dewott","water","",["samurott"],"either","ordinary",["torrent","shell_armor"]],
		["dewpider","Dewpider","water","bug",["araquanid"],"either","ordinary",["water_bubble","water_absorb"]],
		["dhelmise","Dhelmise","ghost","grass",[],"genderless","ordinary",["steelworker"]],
		["dialga","Dialga","steel","dragon",[],"genderless","legendary",["pressure","telepathy"]],
		["diancie","Diancie","rock","fairy",[],"genderless","mythical",["clear_body"]],
		["diggersby","Diggersby","normal","ground",[],"either","ordinary",["pickup","cheek_pouch","huge_power"]],
		["diglett","Diglett","ground","",["dugtrio"],"either","ordinary",["sand_veil","arena_trap","sand_force"]],
		["dipplin","Dipplin","grass","dragon",["hydrapple"],"either","ordinary",["supersweet_syrup","gluttony","sticky_hold"]],
		["ditto","Ditto","normal","",[],"genderless","ordinary",["limber","imposter"]],
		["dodrio","Dodrio","normal","flying",[],"either","ordinary",["run_away","early_bird","tangled_feet"]],
		["doduo","Doduo","normal","flying",["dodrio"],"either","ordinary",["run_away","early_bird","tangled_feet"]],
		["dolliv","Dolliv","grass","normal",["arboliva"],"either","ordinary",["early_bird","harvest"]],
		["dondozo","Dondozo","water","",[],"either","ordinary",["unaware","oblivious","water_veil"]],
		["donphan","Donphan","ground","",[],"either","ordinary",["sturdy","sand_veil"]],
		["dottler","Dottler","bug","psychic",["orbeetle"],"either","ordinary",["swarm","compound_eyes","telepathy"]],
		["doublade","Doublade","steel","ghost",["aegislash"],"either","ordinary",["no_guard"]],
		["dracovish","Dracovish","water","dragon",[],"genderless","ordinary",["water_absorb","strong_jaw","sand_rush"]],
		["dracozolt","Dracozolt","electric","dragon",[],"genderless","ordinary",["volt_absorb","hustle","sand_rush"]],
		["dragalge","Dragalge","poison","dragon",[],"either","ordinary",["poison_point","poison_touch","adaptability"]],
		["dragapult","Dragapult","dragon","ghost",[],"either","ordinary",["clear_body","infiltrator","cursed_body"]],
		["dragonair","Dragonair","dragon","",["dragonite"],"either","ordinary",["shed_skin","marvel_scale"]],
		["dragonite","Dragonite","dragon","flying",[],"either","ordinary",["inner_focus","multiscale"]],
		["drakloak","Drakloak","dragon","ghost",["dragapult"],"either","ordinary",["clear_body","infiltrator","cursed_body"]],
		["drampa","Drampa","normal","dragon",[],"either","ordinary",["berserk","sap_sipper","cloud_nine"]],
		["drapion","Drapion","poison","dark",[],"either","ordinary",["battle_armor","sniper","keen_eye"]],
		["dratini","Dratini","dragon","",["dragonair"],"either","ordinary",["shed_skin","marvel_scale"]],
		["drednaw","Drednaw","water","rock",[],"either","ordinary",["strong_jaw","shell_armor","swift_swim"]],
		["dreepy","Dreepy","dragon","ghost",["drakloak"],"either","ordinary",["clear_body","infiltrator","cursed_body"]],
		["drifblim","Drifblim","ghost","flying",[],"either","ordinary",["aftermath","unburden","flare_boost"]],
		["drifloon","Drifloon","ghost","flying",["drifblim"],"either","ordinary",["aftermath","unburden","flare_boost"]],
		["drilbur","Drilbur","ground","",["excadrill"],"either","ordinary",["sand_rush","sand_force","mold_breaker"]],
		["drizzile","Drizzile","water","",["inteleon"],"either","ordinary",["torrent","sniper"]],
		["drowzee","Drowzee","psychic","",["hypno"],"either","ordinary",["insomnia","forewarn","inner_focus"]],
		["druddigon","Druddigon","dragon","",[],"either","ordinary",["rough_skin","sheer_force","mold_breaker"]],
		["dubwool","Dubwool","normal","",[],"either","ordinary",["fluffy","steadfast","bulletproof"]],
		["ducklett","Ducklett","water","flying",["swanna"],"either","ordinary",["keen_eye","big_pecks","hydration"]],
		["dudunsparce","Dudunsparce","normal","",[],"either","ordinary",["serene_grace","run_away","rattled"]],
		["dugtrio","Dugtrio","ground","",[],"either","ordinary",["sand_veil","arena_trap","sand_force"]],
		["dunsparce","Dunsparce","normal","",["dudunsparce"],"either","ordinary",["serene_grace","run_away","rattled"]],
		["duosion","Duosion","psychic","",["reuniclus"],"either","ordinary",["overcoat","magic_guard","regenerator"]],
		["duraludon","Duraludon","steel","dragon",["archaludon"],"either","ordinary",["light_metal","heavy_metal","stalwart"]],
		["durant","Durant","bug","steel",[],"either","ordinary",["swarm","hustle","truant"]],
		["dusclops","Dusclops","ghost","",["dusknoir"],"either","ordinary",["pressure","frisk"]],
		["dusknoir","Dusknoir","ghost","",[],"either","ordinary",["pressure","frisk"]],
		["duskull","Duskull","ghost","",["dusclops"],"either","ordinary",["levitate","frisk"]],
		["dustox","Dustox","bug","poison",[],"either","ordinary",["shield_dust","compound_eyes"]],
		["dwebble","Dwebble","bug","rock",["crustle"],"either","ordinary",["sturdy","shell_armor","weak_armor"]],
		["eelektrik","Eelektrik","electric","",["eelektross"],"either","ordinary",["levitate"]],
		["eelektross","Eelektross","electric","",[],"either","ordinary",["levitate"]],
		["eevee","Eevee","normal","",["espeon","flareon","glaceon","jolteon","leafeon","sylveon","umbreon","vaporeon"],"either","ordinary",["run_away","adaptability","anticipation"]],
		["eiscue","Eiscue","ice","",[],"either","ordinary",["ice_face"]],
		["ekans","Ekans","poison","",["arbok"],"either","ordinary",["intimidate","shed_skin","unnerve"]],
		["eldegoss","Eldegoss","grass","",[],"either","ordinary",["cotton_down","regenerator","effect_spore"]],
		["electabuzz","Electabuzz","electric","",["electivire"],"either","ordinary",["static","vital_spirit"]],
		["electivire","Electivire","electric","",[],"either","ordinary",["motor_drive","vital_spirit"]],
		["electrike","Electrike","electric","",["manectric"],"either","ordinary",["static","lightning_rod","minus"]],
		["electrode","Electrode","electric","",[],"genderless","ordinary",["soundproof","static","aftermath"]],
		["elekid","Elekid","electric","",["electabuzz"],"either","ordinary",["static","vital_spirit"]],
		["elgyem","Elgyem","psychic","",["beheeyem"],"either","ordinary",["telepathy","synchronize","analytic"]],
		["emboar","Emboar","fire","fighting",[],"either","ordinary",["blaze","reckless"]],
		["emolga","Emolga","electric","flying",[],"either","ordinary",["static","motor_drive"]],
		["empoleon","Empoleon","water","steel",[],"either","ordinary",["torrent","competitive"]],
		["enamorus","Enamorus","fairy","flying",[],"female","legendary",["cute_charm","contrary"]],
		["entei","Entei","fire","",[],"genderless","legendary",["pressure","inner_focus"]],
		["escavalier","Escavalier","bug","steel",[],"either","ordinary",["swarm","shell_armor","overcoat"]],
		["espathra","Espathra","psychic","",[],"either","ordinary",["opportunist","frisk","speed_boost"]],
		["espeon","Espeon","psychic","",[],"either","ordinary",["synchronize","magic_bounce"]],
		["espurr","Espurr","psychic","",["meowstic"],"either","ordinary",["keen_eye","infiltrator","own_tempo"]],
		["eternatus","Eternatus","poison","dragon",[],"genderless","legendary",["pressure"]],
		["excadrill","Excadrill","ground","steel",[],"either","ordinary",["sand_rush","sand_force","mold_breaker"]],
		["exeggcute","Exeggcute","grass","psychic",["exeggutor"],"either","ordinary",["chlorophyll","harvest"]],
		["exeggutor","Exeggutor","grass","psychic",[],"either","ordinary",["chlorophyll","harvest"]],
		["exploud","Exploud","normal","",[],"either","ordinary",["soundproof","scrappy"]],
		["falinks","Falinks","fighting","",[],"genderless","ordinary",["battle_armor","defiant"]],
		["farfetchd","Farfetch\u2019d","normal","flying",["sirfetchd"],"either","ordinary",["keen_eye","inner_focus","defiant"]],
		["farigiraf","Farigiraf","normal","psychic",[],"either","ordinary",["cud_chew","armor_tail","sap_sipper"]],
		["fearow","Fearow","normal","flying",[],"either","ordinary",["keen_eye","sniper"]],
		["feebas","Feebas","water","",["milotic"],"either","ordinary",["swift_swim","oblivious","adaptability"]],
		["fennekin","Fennekin","fire","",["braixen"],"either","ordinary",["blaze","magician"]],
		["feraligatr","Feraligatr","water","",[],"either","ordinary",["torrent","sheer_force"]],
		["ferroseed","Ferroseed","grass","steel",["ferrothorn"],"either","ordinary",["iron_barbs"]],
		["ferrothorn","Ferrothorn","grass","steel",[],"either","ordinary",["iron_barbs","anticipation"]],
		["fezandipiti","Fezandipiti","poison","fairy",[],"male","legendary",["toxic_chain","technician"]],
		["fidough","Fidough","fairy","",["dachsbun"],"either","ordinary",["own_tempo","klutz"]],
		["finizen","Finizen","water","",["palafin"],"either","ordinary",["water_veil"]],
		["finneon","Finneon","water","",["lumineon"],"either","ordinary",["swift_swim","storm_drain","water_veil"]],
		["flaaffy","Flaaffy","electric","",["ampharos"],"either","ordinary",["static","plus"]],
		["flabebe","Flab\u00e9b\u00e9","fairy","",["floette"],"female","ordinary",["flower_veil","symbiosis"]],
		["flamigo","Flamigo","flying","fighting",[],"either","ordinary",["scrappy","tangled_feet","costar"]],
		["flapple","Flapple","grass","dragon",[],"either","ordinary",["ripen","gluttony","hustle"]],
		["flareon","Flareon","fire","",[],"either","ordinary",["flash_fire","guts"]],
		["fletchinder","Fletchinder","fire","flying",["talonflame"],"either","ordinary",["flame_body","gale_wings"]],
		["fletchling","Fletchling","normal","flying",["fletchinder"],"either","ordinary",["big_pecks","gale_wings"]],
		["flittle","Flittle","psychic","",["espathra"],"either","ordinary",["anticipation","frisk","speed_boost"]],
		["floatzel","Floatzel","water","",[],"either","ordinary",["swift_swim","water_veil"]],
		["floette","Floette","fairy","",["florges"],"female","ordinary",["flower_veil","symbiosis"]],
		["floragato","Floragato","grass","",["meowscarada"],"either","ordinary",["overgrow","protean"]],
		["florges","Florges","fairy","",[],"female","ordinary",["flower_veil","symbiosis"]],
		["flutter_mane","Flutter Mane","ghost","fairy",[],"genderless","paradox",["protosynthesis"]],
		["flygon","Flygon","ground","dragon",[],"either","ordinary",["levitate"]],
		["fomantis","Fomantis","grass","",["lurantis"],"either","ordinary",["leaf_guard","contrary"]],
		["foongus","Foongus","grass","poison",["amoonguss"],"either","ordinary",["effect_spore","regenerator"]],
		["forretress","Forretress","bug","steel",[],"either","ordinary",["sturdy","overcoat"]],
		["fraxure","Fraxure","dragon","",["haxorus"],"either","ordinary",["rivalry","mold_breaker","unnerve"]],
		["frigibax","Frigibax","dragon","ice",["arctibax"],"either","ordinary",["thermal_exchange","ice_body"]],
		["frillish","Frillish","water","ghost",["jellicent"],"either","ordinary",["water_absorb","cursed_body","damp"]],
		["froakie","Froakie","water","",["frogadier"],"either","ordinary",["torrent","protean"]],
		["frogadier","Frogadier","water","",["greninja"],"either","ordinary",["torrent","protean"]],
		["froslass","Froslass","ice","ghost",[],"female","ordinary",["snow_cloak","cursed_body"]],
		["frosmoth","Frosmoth","ice","bug",[],"either","ordinary",["shield_dust","ice_scales"]],
		["fuecoco","Fuecoco","fire","",["crocalor"],"either","ordinary",["blaze","unaware"]],
		["furfrou","Furfrou","normal","",[],"either","ordinary",["fur_coat"]],
		["furret","Furret","normal","",[],"either","ordinary",["run_away","keen_eye","frisk"]],
		["gabite","Gabite","dragon","ground",["garchomp"],"either","ordinary",["sand_veil","rough_skin"]],
		["gallade","Gallade","psychic","fighting",[],"male","ordinary",["steadfast","sharpness","justified"]],
		["galvantula","Galvantula","bug","electric",[],"either","ordinary",["compound_eyes","unnerve","swarm"]],
		["garbodor","Garbodor","poison","",[],"either","ordinary",["stench","weak_armor","aftermath"]],
		["garchomp","Garchomp","dragon","ground",[],"either","ordinary",["sand_veil","rough_skin"]],
		["gardevoir","Gardevoir","psychic","fairy",[],"either","ordinary",["synchronize","trace","telepathy"]],
		["garganacl","Garganacl","rock","",[],"either","ordinary",["purifying_salt","sturdy","clear_body"]],
		["gastly","Gastly","ghost","poison",["haunter"],"either","ordinary",["levitate"]],
		["gastrodon","Gastrodon","water","ground",[],"either","ordinary",["sticky_hold","storm_drain","sand_force"]],
		["genesect","Genesect","bug","steel",[],"genderless","mythical",["download"]],
		["gengar","Gengar","ghost","poison",[],"either","ordinary",["cursed_body"]],
		["geodude","Geodude","rock","ground",["graveler"],"either","ordinary",["rock_head","sturdy","sand_veil"]],
		["gholdengo","Gholdengo","steel","ghost",[],"genderless","ordinary",["good_as_gold"]],
		["gible","Gible","dragon","ground",["gabite"],"either","ordinary",["sand_veil","rough_skin"]],
		["gigalith","Gigalith","rock","",[],"either","ordinary",["sturdy","sand_stream","sand_force"]],
		["gimmighoul","Gimmighoul","ghost","",["gholdengo"],"genderless","ordinary",["rattled"]],
		["girafarig","Girafarig","normal","psychic",["farigiraf"],"either","ordinary",["inner_focus","early_bird","sap_sipper"]],
		["giratina","Giratina","ghost","dragon",[],"genderless","legendary",["pressure","telepathy"]],
		["glaceon","Glaceon","ice","",[],"either","ordinary",["snow_cloak","ice_body"]],
		["glalie","Glalie","ice","",[],"either","ordinary",["inner_focus","ice_body","moody"]],
		["glameow","Glameow","normal","",["purugly"],"either","ordinary",["limber","own_tempo","keen_eye"]],
		["glastrier","Glastrier","ice","",[],"genderless","legendary",["chilling_neigh"]],
		["gligar","Gligar","ground","flying",["gliscor"],"either","ordinary",["hyper_cutter","sand_veil","immunity"]],
		["glimmet","Glimmet","rock","poison",["glimmora"],"either","ordinary",["toxic_debris","corrosion"]],
		["glimmora","Glimmora","rock","poison",[],"either","ordinary",["toxic_debris","corrosion"]],
		["gliscor","Gliscor","ground","flying",[],"either","ordinary",["hyper_cutter","sand_veil","poison_heal"]],
		["gloom","Gloom","grass","poison",["bellossom","vileplume"],"either","ordinary",["chlorophyll","stench"]],
		["gogoat","Gogoat","grass","",[],"either","ordinary",["sap_sipper","grass_pelt"]],
		["golbat","Golbat","poison","flying",["crobat"],"either","ordinary",["inner_focus","infiltrator"]],
		["goldeen","Goldeen","water","",["seaking"],"either","ordinary",["swift_swim","water_veil","lightning_rod"]],
		["golduck","Golduck","water","",[],"either","ordinary",["damp","cloud_nine","swift_swim"]],
		["golem","Golem","rock","ground",[],"either","ordinary",["rock_head","sturdy","sand_veil"]],
		["golett","Golett","ground","ghost",["golurk"],"genderless","ordinary",["iron_fist","klutz","no_guard"]],
		["golisopod","Golisopod","bug","water",[],"either","ordinary",["emergency_exit"]],
		["golurk","Golurk","ground","ghost",[],"genderless","ordinary",["iron_fist","klutz","no_guard"]],
		["goodra","Goodra","dragon","",[],"either","ordinary",["sap_sipper","hydration","gooey"]],
		["goomy","Goomy","dragon","",["sliggoo"],"either","ordinary",["sap_sipper","hydration","gooey"]],
		["gorebyss","Gorebyss","water","",[],"either","ordinary",["swift_swim","hydration"]],
		["gossifleur","Gossifleur","grass","",["eldegoss"],"either","ordinary",["cotton_down","regenerator","effect_spore"]],
		["gothita","Gothita","psychic","",["gothorita"],"either","ordinary",["frisk","competitive","shadow_tag"]],
		["gothitelle","Gothitelle","psychic","",[],"either","ordinary",["frisk","competitive","shadow_tag"]],
		["gothorita","Gothorita","psychic","",["gothitelle"],"either","ordinary",["frisk","competitive","shadow_tag"]],
		["gouging_fire","Gouging Fire","fire","dragon",[],"genderless","paradox",["protosynthesis"]],
		["gourgeist","Gourgeist","ghost","grass",[],"either","ordinary",["pickup","frisk","insomnia"]],
		["grafaiai","Grafaiai","poison","normal",[],"either","ordinary",["unburden","poison_touch","prankster"]],
		["granbull","Granbull","fairy","",[],"either","ordinary",["intimidate","quick_feet","rattled"]],
		["grapploct","Grapploct","fighting","",[],"either","ordinary",["limber","technician"]],
		["graveler","Graveler","rock","ground",["golem"],"either","ordinary",["rock_head","sturdy","sand_veil"]],
		["great_tusk","Great Tusk","ground","fighting",[],"genderless","paradox",["protosynthesis"]],
		["greavard","Greavard","ghost","",["houndstone"],"either","ordinary",["pickup","fluffy"]],
		["greedent","Greedent","normal","",[],"either","ordinary",["cheek_pouch","gluttony"]],
		["greninja","Greninja","water","dark",[],"either","ordinary",["torrent","protean","battle_bond"]],
		["grimer","Grimer","poison","",["muk"],"either","ordinary",["stench","sticky_hold","poison_touch"]],
		["grimmsnarl","Grimmsnarl","dark","fairy",[],"male","ordinary",["prankster","frisk","pickpocket"]],
		["grookey","Grookey","grass","",["thwackey"],"either","ordinary",["overgrow","grassy_surge"]],
		["grotle","Grotle","grass","",["torterra"],"either","ordinary",["overgrow","shell_armor"]],
		["groudon","Groudon","ground","",[],"genderless","legendary",["drought"]],
		["grovyle","Grovyle","grass","",["sceptile"],"either","ordinary",["overgrow","unburden"]],
		["growlithe","Growlithe","fire","",["arcanine"],"either","ordinary",["intimidate","flash_fire","justified"]],
		["grubbin","Grubbin","bug","",["charjabug"],"either","ordinary",["swarm"]],
		["grumpig","Grumpig","psychic","",[],"either","ordinary",["thick_fat","own_tempo","gluttony"]],
		["gulpin","Gulpin","poison","",["swalot"],"either","ordinary",["liquid_ooze","sticky_hold","gluttony"]],
		["gumshoos","Gumshoos","normal","",[],"either","ordinary",["stakeout","strong_jaw","adaptability"]],
		["gurdurr","Gurdurr","fighting","",["conkeldurr"],"either","ordinary",["guts","sheer_force","iron_fist"]],
		["guzzlord","Guzzlord","dark","dragon",[],"genderless","ultra_beast",["beast_boost"]],
		["gyarados","Gyarados","water","flying",[],"either","ordinary",["intimidate","moxie"]],
		["hakamo_o","Hakamo-o","dragon","fighting",["kommo_o"],"either","ordinary",["bulletproof","soundproof","overcoat"]],
		["happiny","Happiny","normal","",["chansey"],"female","ordinary",["natural_cure","serene_grace","friend_guard"]],
		["hariyama","Hariyama","fighting","",[],"either","ordinary",["thick_fat","guts","sheer_force"]],
		["hatenna","Hatenna","psychic","",["hattrem"],"female","ordinary",["healer","anticipation","magic_bounce"]],
		["hatterene","Hatterene","psychic","fairy",[],"female","ordinary",["healer","anticipation","magic_bounce"]],
		["hattrem","Hattrem","psychic","",["hatterene"],"female","ordinary",["healer","anticipation","magic_bounce"]],
		["haunter","Haunter","ghost","poison",["gengar"],"either","ordinary",["levitate"]],
		["hawlucha","Hawlucha","fighting","flying",[],"either","ordinary",["limber","unburden","mold_breaker"]],
		["haxorus","Haxorus","dragon","",[],"either","ordinary",["rivalry","mold_breaker","unnerve"]],
		["heatmor","Heatmor","fire","",[],"either","ordinary",["gluttony","flash_fire","white_smoke"]],
		["heatran","Heatran","fire","steel",[],"either","legendary",["flash_fire","flame_body"]],
		["heliolisk","Heliolisk","electric","normal",[],"either","ordinary",["dry_skin","sand_veil","solar_power"]],
		["helioptile","Helioptile","electric","normal",["heliolisk"],"either","ordinary",["dry_skin","sand_veil","solar_power"]],
		["heracross","Heracross","bug","fighting",[],"either","ordinary",["swarm","guts","moxie"]],
		["herdier","Herdier","normal","",["stoutland"],"either","ordinary",["intimidate","sand_rush","scrappy"]],
		["hippopotas","Hippopotas","ground","",["hippowdon"],"either","ordinary",["sand_stream","sand_force"]],
		["hippowdon","Hippowdon","ground","",[],"either","ordinary",["sand_stream","sand_force"]],
		["hitmonchan","Hitmonchan","fighting","",[],"male","ordinary",["keen_eye","iron_fist","inner_focus"]],
		["hitmonlee","Hitmonlee","fighting","",[],"male","ordinary",["limber","reckless","unburden"]],
		["hitmontop","Hitmontop","fighting","",[],"male","ordinary",["intimidate","technician","steadfast"]],
		["ho_oh","Ho-Oh","fire","flying",[],"genderless","legendary",["pressure","regenerator"]],
		["honchkrow","Honchkrow","dark","flying",[],"either","ordinary",["insomnia","super_luck","moxie"]],
		["honedge","Honedge","steel","ghost",["doublade"],"either","ordinary",["no_guard"]],
		["hoopa","Hoopa","psychic","ghost",[],"genderless","mythical",["magician"]],
		["hoothoot","Hoothoot","normal","flying",["noctowl"],"either","ordinary",["insomnia","keen_eye","tinted_lens"]],
		["hoppip","Hoppip","grass","flying",["skiploom"],"either","ordinary",["chlorophyll","leaf_guard","infiltrator"]],
		["horsea","Horsea","water","",["seadra"],"either","ordinary",["swift_swim","sniper","damp"]],
		["houndoom","Houndoom","dark","fire",[],"either","ordinary",["early_bird","flash_fire","unnerve"]],
		["houndour","Houndour","dark","fire",["houndoom"],"either","ordinary",["early_bird","flash_fire","unnerve"]],
		["houndstone","Houndstone","ghost","",[],"either","ordinary",["sand_rush","fluffy"]],
		["huntail","Huntail","water","",[],"either","ordinary",["swift_swim","water_veil"]],
		["hydrapple","Hydrapple","grass","dragon",[],"either","ordinary",["supersweet_syrup","regenerator","sticky_hold"]],
		["hydreigon","Hydreigon","dark","dragon",[],"either","ordinary",["levitate"]],
		["hypno","Hypno","psychic","",[],"either","ordinary",["insomnia","forewarn","inner_focus"]],
		["igglybuff","Igglybuff","normal","fairy",["jigglypuff"],"either","ordinary",["cute_charm","competitive","friend_guard"]],
		["illumise","Illumise","bug","",[],"female","ordinary",["oblivious","tinted_lens","prankster"]],
		["impidimp","Impidimp","dark","fairy",["morgrem"],"male","ordinary",["prankster","frisk","pickpocket"]],
		["incineroar","Incineroar","fire","dark",[],"either","ordinary",["blaze","intimidate"]],
		["indeedee","Indeedee","psychic","normal",[],"male","ordinary",["inner_focus","synchronize","psychic_surge"]],
		["infernape","Infernape","fire","fighting",[],"either","ordinary",["blaze","iron_fist"]],
		["inkay","Inkay","dark","psychic",["malamar"],"either","ordinary",["contrary","suction_cups","infiltrator"]],
		["inteleon","Inteleon","water","",[],"either","ordinary",["torrent","sniper"]],
		["iron_boulder","Iron Boulder","rock","psychic",[],"genderless","paradox",["quark_drive"]],
		["iron_bundle","Iron Bundle","ice","water",[],"genderless","paradox",["quark_drive"]],
		["iron_crown","Iron Crown","steel","psychic",[],"genderless","paradox",["quark_drive"]],
		["iron_hands","Iron Hands","fighting","electric",[],"genderless","paradox",["quark_drive"]],
		["iron_jugulis","Iron Jugulis","dark","flying",[],"genderless","paradox",["quark_drive"]],
		["iron_leaves","Iron Leaves","grass","psychic",[],"genderless","paradox",["quark_drive"]],
		["iron_moth","Iron Moth","fire","poison",[],"genderless","paradox",["quark_drive"]],
		["iron_thorns","Iron Thorns","rock","electric",[],"genderless","paradox",["quark_drive"]],
		["iron_treads","Iron Treads","ground","steel",[],"genderless","paradox",["quark_drive"]],
		["iron_valiant","Iron Valiant","fairy","fighting",[],"genderless","paradox",["quark_drive"]],
		["ivysaur","Ivysaur","grass","poison",["venusaur"],"either","ordinary",["overgrow","chlorophyll"]],
		["jangmo_o","Jangmo-o","dragon","",["hakamo_o"],"either","ordinary",["bulletproof","soundproof","overcoat"]],
		["jellicent","Jellicent","water","ghost",[],"either","ordinary",["water_absorb","cursed_body","damp"]],
		["jigglypuff","Jigglypuff","normal","fairy",["wigglytuff"],"either","ordinary",["cute_charm","competitive","friend_guard"]],
		["jirachi","Jirachi","steel","psychic",[],"genderless","mythical",["serene_grace"]],
		["jolteon","Jolteon","electric","",[],"either","ordinary",["volt_absorb","quick_feet"]],
		["joltik","Joltik","bug","electric",["galvantula"],"either","ordinary",["compound_eyes","unnerve","swarm"]],
		["jumpluff","Jumpluff","grass","flying",[],"either","ordinary",["chlorophyll","leaf_guard","infiltrator"]],
		["jynx","Jynx","ice","psychic",[],"female","ordinary",["oblivious","forewarn","dry_skin"]],
		["kabuto","Kabuto","rock","water",["kabutops"],"either","ordinary",["swift_swim","battle_armor","weak_armor"]],
		["kabutops","Kabutops","rock","water",[],"either","ordinary",["swift_swim","battle_armor","weak_armor"]],
		["kadabra","Kadabra","psychic","",["alakazam"],"either","ordinary",["synchronize","inner_focus","magic_guard"]],
		["kakuna","Kakuna","bug","poison",["beedrill"],"either","ordinary",["shed_skin"]],
		["kangaskhan","Kangaskhan","normal","",[],"female","ordinary",["early_bird","scrappy","inner_focus"]],
		["karrablast","Karrablast","bug","",["escavalier"],"either","ordinary",["swarm","shed_skin","no_guard"]],
		["kartana","Kartana","grass","steel",[],"genderless","ultra_beast",["beast_boost"]],
		["kecleon","Kecleon","normal","",[],"either","ordinary",["color_change","protean"]],
		["keldeo","Keldeo","water","fighting",[],"genderless","mythical",["justified"]],
		["kilowattrel","Kilowattrel","electric","flying",[],"either","ordinary",["wind_power","volt_absorb","competitive"]],
		["kingambit","Kingambit","dark","steel",[],"either","ordinary",["defiant","supreme_overlord","pressure"]],
		["kingdra","Kingdra","water","dragon",[],"either","ordinary",["swift_swim","sniper","damp"]],
		["kingler","Kingler","water","",[],"either","ordinary",["hyper_cutter","shell_armor","sheer_force"]],
		["kirlia","Kirlia","psychic","fairy",["gallade","gardevoir"],"either","ordinary",["synchronize","trace","telepathy"]],
		["klang","Klang","steel","",["klinklang"],"genderless","ordinary",["plus","minus","clear_body"]],
		["klawf","Klawf","rock","",[],"either","ordinary",["anger_shell","shell_armor","regenerator"]],
		["kleavor","Kleavor","bug","rock",[],"either","ordinary",["swarm","sheer_force","sharpness"]],
		["klefki","Klefki","steel","fairy",[],"either","ordinary",["prankster","magician"]],
		["klink","Klink","steel","",["klang"],"genderless","ordinary",["plus","minus","clear_body"]],
		["klinklang","Klinklang","steel","",[],"genderless","ordinary",["plus","minus","clear_body"]],
		["koffing","Koffing","poison","",["weezing"],"either","ordinary",["levitate","neutralizing_gas","stench"]],
		["komala","Komala","normal","",[],"either","ordinary",["comatose"]],
		["kommo_o","Kommo-o","dragon","fighting",[],"either","ordinary",["bulletproof","soundproof","overcoat"]],
		["koraidon","Koraidon","fighting","dragon",[],"genderless","legendary",["orichalcum_pulse"]],
		["krabby","Krabby","water","",["kingler"],"either","ordinary",["hyper_cutter","shell_armor","sheer_force"]],
		["kricketot","Kricketot","bug","",["kricketune"],"either","ordinary",["shed_skin","run_away"]],
		["kricketune","Kricketune","bug","",[],"either","ordinary",["swarm","technician"]],
		["krokorok","Krokorok","ground","dark",["krookodile"],"either","ordinary",["intimidate","moxie","anger_point"]],
		["krookodile","Krookodile","ground","dark",[],"either","ordinary",["intimidate","moxie","anger_point"]],
		["kubfu","Kubfu","fighting","",["urshifu"],"either","legendary",["inner_focus"]],
		["kyogre","Kyogre","water","",[],"genderless","legendary",["drizzle"]],
		["kyurem","Kyurem","dragon","ice",[],"genderless","legendary",["pressure"]],
		["lairon","Lairon","steel","rock",["aggron"],"either","ordinary",["sturdy","rock_head","heavy_metal"]],
		["lampent","Lampent","ghost","fire",["chandelure"],"either","ordinary",["flash_fire","flame_body","infiltrator"]],
		["landorus","Landorus","ground","flying",[],"male","legendary",["sand_force","sheer_force"]],
		["lanturn","Lanturn","water","electric",[],"either","ordinary",["volt_absorb","illuminate","water_absorb"]],
		["lapras","Lapras","water","ice",[],"either","ordinary",["water_absorb","shell_armor","hydration"]],
		["larvesta","Larvesta","bug","fire",["volcarona"],"either","ordinary",["flame_body","swarm"]],
		["larvitar","Larvitar","rock","ground",["pupitar"],"either","ordinary",["guts","sand_veil"]],
		["latias","Latias","dragon","psychic",[],"female","legendary",["levitate"]],
		["latios","Latios","dragon","psychic",[],"male","legendary",["levitate"]],
		["leafeon","Leafeon","grass","",[],"either","ordinary",["leaf_guard","chlorophyll"]],
		["leavanny","Leavanny","bug","grass",[],"either","ordinary",["swarm","chlorophyll","overcoat"]],
		["lechonk","Lechonk","normal","",["oinkologne"],"either","ordinary",["aroma_veil","gluttony","thick_fat"]],
		["ledian","Ledian","bug","flying",[],"either","ordinary",["swarm","early_bird","iron_fist"]],
		["ledyba","Ledyba","bug","flying",["ledian"],"either","ordinary",["swarm","early_bird","rattled"]],
		["lickilicky","Lickilicky","normal","",[],"either","ordinary",["own_tempo","oblivious","cloud_nine"]],
		["lickitung","Lickitung","normal","",["lickilicky"],"either","ordinary",["own_tempo","oblivious","cloud_nine"]],
		["liepard","Liepard","dark","",[],"either","ordinary",["limber","unburden","prankster"]],
		["lileep","Lileep","rock","grass",["cradily"],"either","ordinary",["suction_cups","storm_drain"]],
		["lilligant","Lilligant","grass","",[],"female","ordinary",["chlorophyll","own_tempo","leaf_guard"]],
		["lillipup","Lillipup","normal","",["herdier"],"either","ordinary",["vital_spirit","pickup","run_away"]],
		["linoone","Linoone","normal","",["obstagoon"],"either","ordinary",["pickup","gluttony","quick_feet"]],
		["litleo","Litleo","fire","normal",["pyroar"],"either","ordinary",["rivalry","unnerve","moxie"]],
		["litten","Litten","fire","",["torracat"],"either","ordinary",["blaze","intimidate"]],
		["litwick","Litwick","ghost","fire",["lampent"],"either","ordinary",["flash_fire","flame_body","infiltrator"]],
		["lokix","Lokix","bug","dark",[],"either","ordinary",["swarm","tinted_lens"]],
		["lombre","Lombre","water","grass",["ludicolo"],"either","ordinary",["swift_swim","rain_dish","own_tempo"]],
		["lopunny","Lopunny","normal","",[],"either","ordinary",["cute_charm","klutz","limber"]],
		["lotad","Lotad","water","grass",["lombre"],"either","ordinary",["swift_swim","rain_dish","own_tempo"]],
		["loudred","Loudred","normal","",["exploud"],"either","ordinary",["soundproof","scrappy"]],
		["lucario","Lucario","fighting","steel",[],"either","ordinary",["steadfast","inner_focus","justified"]],
		["ludicolo","Ludicolo","water","grass",[],"either","ordinary",["swift_swim","rain_dish","own_tempo"]],
		["lugia","Lugia","psychic","flying",[],"genderless","legendary",["pressure","multiscale"]],
		["lumineon","Lumineon","water","",[],"either","ordinary",["swift_swim","storm_drain","water_veil"]],
		["lunala","Lunala","psychic","ghost",[],"genderless","legendary",["shadow_shield"]],
		["lunatone","Lunatone","rock","psychic",[],"genderless","ordinary",["levitate"]],
		["lurantis","Lurantis","grass","",[],"either","ordinary",["leaf_guard","contrary"]],
		["luvdisc","Luvdisc","water","",[],"either","ordinary",["swift_swim","hydration"]],
		["luxio","Luxio","electric","",["luxray"],"either","ordinary",["rivalry","intimidate","guts"]],
		["luxray","Luxray","electric","",[],"either","ordinary",["rivalry","intimidate","guts"]],
		["lycanroc","Lycanroc","rock","",[],"either","ordinary",["keen_eye","sand_rush","steadfast"]],
		["mabosstiff","Mabosstiff","dark","",[],"either","ordinary",["intimidate","guard_dog","stakeout"]],
		["machamp","Machamp","fighting","",[],"either","ordinary",["guts","no_guard","steadfast"]],
		["machoke","Machoke","fighting","",["machamp"],"either","ordinary",["guts","no_guard","steadfast"]],
		["machop","Machop","fighting","",["machoke"],"either","ordinary",["guts","no_guard","steadfast"]],
		["magby","Magby","fire","",["magmar"],"either","ordinary",["flame_body","vital_spirit"]],
		["magcargo","Magcargo","fire","rock",[],"either","ordinary",["magma_armor","flame_body","weak_armor"]],
		["magearna","Magearna","steel","fairy",[],"genderless","mythical",["soul_heart"]],
		["magikarp","Magikarp","water","",["gyarados"],"either","ordinary",["swift_swim","rattled"]],
		["magmar","Magmar","fire","",["magmortar"],"either","ordinary",["flame_body","vital_spirit"]],
		["magmortar","Magmortar","fire","",[],"either","ordinary",["flame_body","vital_spirit"]],
		["magnemite","Magnemite","electric","steel",["magneton"],"genderless","ordinary",["magnet_pull","sturdy","analytic"]],
		["magneton","Magneton","electric","steel",["magnezone"],"genderless","ordinary",["magnet_pull","sturdy","analytic"]],
		["magnezone","Magnezone","electric","steel",[],"genderless","ordinary",["magnet_pull","sturdy","analytic"]],
		["makuhita","Makuhita","fighting","",["hariyama"],"either","ordinary",["thick_fat","guts","sheer_force"]],
		["malamar","Malamar","dark","psychic",[],"either","ordinary",["contrary","suction_cups","infiltrator"]],
		["mamoswine","Mamoswine","ice","ground",[],"either","ordinary",["oblivious","snow_cloak","thick_fat"]],
		["manaphy","Manaphy","water","",[],"genderless","mythical",["hydration"]],
		["mandibuzz","Mandibuzz","dark","flying",[],"female","ordinary",["big_pecks","overcoat","weak_armor"]],
		["manectric","Manectric","electric","",[],"either","ordinary",["static","lightning_rod","minus"]],
		["mankey","Mankey","fighting","",["primeape"],"either","ordinary",["vital_spirit","anger_point","defiant"]],
		["mantine","Mantine","water","flying",[],"either","ordinary",["swift_swim","water_absorb","water_veil"]],
		["mantyke","Mantyke","water","flying",["mantine"],"either","ordinary",["swift_swim","water_absorb","water_veil"]],
		["maractus","Maractus","grass","",[],"either","ordinary",["water_absorb","chlorophyll","storm_drain"]],
		["mareanie","Mareanie","poison","water",["toxapex"],"either","ordinary",["merciless","limber","regenerator"]],
		["mareep","Mareep","electric","",["flaaffy"],"either","ordinary",["static","plus"]],
		["marill","Marill","water","fairy",["azumarill"],"either","ordinary",["thick_fat","huge_power","sap_sipper"]],
		["marowak","Marowak","ground","",[],"either","ordinary",["rock_head","lightning_rod","battle_armor"]],
		["marshadow","Marshadow","fighting","ghost",[],"genderless","mythical",["technician"]],
		["marshtomp","Marshtomp","water","ground",["swampert"],"either","ordinary",["torrent","damp"]],
		["maschiff","Maschiff","dark","",["mabosstiff"],"either","ordinary",["intimidate","run_away","stakeout"]],
		["masquerain","Masquerain","bug","flying",[],"either","ordinary",["intimidate","unnerve"]],
		["maushold","Maushold","normal","",[],"genderless","ordinary",["friend_guard","cheek_pouch","technician"]],
		["mawile","Mawile","steel","fairy",[],"either","ordinary",["hyper_cutter","intimidate","sheer_force"]],
		["medicham","Medicham","fighting","psychic",[],"either","ordinary",["pure_power","telepathy"]],
		["meditite","Meditite","fighting","psychic",["medicham"],"either","ordinary",["pure_power","telepathy"]],
		["meganium","Meganium","grass","",[],"either","ordinary",["overgrow","leaf_guard"]],
		["melmetal","Melmetal","steel","",[],"genderless","mythical",["iron_fist"]],
		["meloetta","Meloetta","normal","psychic",[],"genderless","mythical",["serene_grace"]],
		["meltan","Meltan","steel","",[],"genderless","mythical",["magnet_pull"]],
		["meowscarada","Meowscarada","grass","dark",[],"either","ordinary",["overgrow","protean"]],
		["meowstic","Meowstic","psychic","",[],"male","ordinary",["keen_eye","infiltrator","prankster"]],
		["meowth","Meowth","normal","",["perrserker","persian"],"either","ordinary",["pickup","technician","unnerve"]],
		["mesprit","Mesprit","psychic","",[],"genderless","legendary",["levitate"]],
		["metagross","Metagross","steel","psychic",[],"genderless","ordinary",["clear_body","light_metal"]],
		["metang","Metang","steel","psychic",["metagross"],"genderless","ordinary",["clear_body","light_metal"]],
		["metapod","Metapod","bug","",["butterfree"],"either","ordinary",["shed_skin"]],
		["mew","Mew","psychic","",[],"genderless","mythical",["synchronize"]],
		["mewtwo","Mewtwo","psychic","",[],"genderless","legendary",["pressure","unnerve"]],
		["mienfoo","Mienfoo","fighting","",["mienshao"],"either","ordinary",["inner_focus","regenerator","reckless"]],
		["mienshao","Mienshao","fighting","",[],"either","ordinary",["inner_focus","regenerator","reckless"]],
		["mightyena","Mightyena","dark","",[],"either","ordinary",["intimidate","quick_feet","moxie"]],
		["milcery","Milcery","fairy","",["alcremie"],"female","ordinary",["sweet_veil","aroma_veil"]],
		["milotic","Milotic","water","",[],"either","ordinary",["marvel_scale","competitive","cute_charm"]],
		["miltank","Miltank","normal","",[],"female","ordinary",["thick_fat","scrappy","sap_sipper"]],
		["mime_jr","Mime Jr.","psychic","fairy",["mr_mime"],"either","ordinary",["soundproof","filter","technician"]],
		["mimikyu","Mimikyu","ghost","fairy",[],"either","ordinary",["disguise"]],
		["minccino","Minccino","normal","",["cinccino"],"either","ordinary",["cute_charm","technician","skill_link"]],
		["minior","Minior","rock","flying",[],"genderless","ordinary",["shields_down"]],
		["minun","Minun","electric","",[],"either","ordinary",["minus","volt_absorb"]],
		["miraidon","Miraidon","electric","dragon",[],"genderless","legendary",["hadron_engine"]],
		["misdreavus","Misdreavus","ghost","",["mismagius"],"either","ordinary",["levitate"]],
		["mismagius","Mismagius","ghost","",[],"either","ordinary",["levitate"]],
		["moltres","Moltres","fire","flying",[],"genderless","legendary",["pressure","flame_body"]],
		["monferno","Monferno","fire","fighting",["infernape"],"either","ordinary",["blaze","iron_fist"]],
		["morelull","Morelull","grass","fairy",["shiinotic"],"either","ordinary",["illuminate","effect_spore","rain_dish"]],
		["morgrem","Morgrem","dark","fairy",["grimmsnarl"],"male","ordinary",["prankster","frisk","pickpocket"]],
		["morpeko","Morpeko","electric","dark",[],"either","ordinary",["hunger_switch"]],
		["mothim","Mothim","bug","flying",[],"male","ordinary",["swarm","tinted_lens"]],
		["mr_mime","Mr. Mime","psychic","fairy",["mr_rime"],"either","ordinary",["soundproof","filter","technician"]],
		["mr_rime","Mr. Rime","ice","psychic",[],"either","ordinary",["tangled_feet","screen_cleaner","ice_body"]],
		["mudbray","Mudbray","ground","",["mudsdale"],"either","ordinary",["own_tempo","stamina","inner_focus"]],
		["mudkip","Mudkip","water","",["marshtomp"],"either","ordinary",["torrent","damp"]],
		["mudsdale","Mudsdale","ground","",[],"either","ordinary",["own_tempo","stamina","inner_focus"]],
		["muk","Muk","poison","",[],"either","ordinary",["stench","sticky_hold","poison_touch"]],
		["munchlax","Munchlax","normal","",["snorlax"],"either","ordinary",["pickup","thick_fat","gluttony"]],
		["munkidori","Munkidori","poison","psychic",[],"male","legendary",["toxic_chain","frisk"]],
		["munna","Munna","psychic","",["musharna"],"either","ordinary",["forewarn","synchronize","telepathy"]],
		["murkrow","Murkrow","dark","flying",["honchkrow"],"either","ordinary",["insomnia","super_luck","prankster"]],
		["musharna","Musharna","psychic","",[],"either","ordinary",["forewarn","synchronize","telepathy"]],
		["nacli","Nacli","rock","",["naclstack"],"either","ordinary",["purifying_salt","sturdy","clear_body"]],
		["naclstack","Naclstack","rock","",["garganacl"],"either","ordinary",["purifying_salt","sturdy","clear_body"]],
		["naganadel","Naganadel","poison","dragon",[],"genderless","ultra_beast",["beast_boost"]],
		["natu","Natu","psychic","flying",["xatu"],"either","ordinary",["synchronize","early_bird","magic_bounce"]],
		["necrozma","Necrozma","psychic","",[],"genderless","legendary",["prism_armor"]],
		["nickit","Nickit","dark","",["thievul"],"either","ordinary",["run_away","unburden","stakeout"]],
		["nidoking","Nidoking","poison","ground",[],"male","ordinary",["poison_point","rivalry","sheer_force"]],
		["nidoqueen","Nidoqueen","poison","ground",[],"female","ordinary",["poison_point","rivalry","sheer_force"]],
		["nidoran_f","Nidoran-F","poison","",["nidorina"],"female","ordinary",["poison_point","rivalry","hustle"]],
		["nidoran_m","Nidoran-M","poison","",["nidorino"],"male","ordinary",["poison_point","rivalry","hustle"]],
		["nidorina","Nidorina","poison","",["nidoqueen"],"female","ordinary",["poison_point","rivalry","hustle"]],
		["nidorino","Nidorino","poison","",["nidoking"],"male","ordinary",["poison_point","rivalry","hustle"]],
		["nihilego","Nihilego","rock","poison",[],"genderless","ultra_beast",["beast_boost"]],
		["nincada","Nincada","bug","ground",["ninjask","shedinja"],"either","ordinary",["compound_eyes","run_away"]],
		["ninetales","Ninetales","fire","",[],"either","ordinary",["flash_fire","drought"]],
		["ninjask","Ninjask","bug","flying",[],"either","ordinary",["speed_boost","infiltrator"]],
		["noctowl","Noctowl","normal","flying",[],"either","ordinary",["insomnia","keen_eye","tinted_lens"]],
		["noibat","Noibat","flying","dragon",["noivern"],"either","ordinary",["frisk","infiltrator","telepathy"]],
		["noivern","Noivern","flying","dragon",[],"either","ordinary",["frisk","infiltrator","telepathy"]],
		["nosepass","Nosepass","rock","",["probopass"],"either","ordinary",["sturdy","magnet_pull","sand_force"]],
		["numel","Numel","fire","ground",["camerupt"],"either","ordinary",["oblivious","simple","own_tempo"]],
		["nuzleaf","Nuzleaf","grass","dark",["shiftry"],"either","ordinary",["chlorophyll","early_bird","pickpocket"]],
		["nymble","Nymble","bug","",["lokix"],"either","ordinary",["swarm","tinted_lens"]],
		["obstagoon","Obstagoon","dark","normal",[],"either","ordinary",["reckless","guts","defiant"]],
		["octillery","Octillery","water","",[],"either","ordinary",["suction_cups","sniper","moody"]],
		["oddish","Oddish","grass","poison",["gloom"],"either","ordinary",["chlorophyll","run_away"]],
		["ogerpon","Ogerpon","grass","",[],"female","legendary",["defiant"]],
		["oinkologne","Oinkologne","normal","",[],"male","ordinary",["lingering_aroma","gluttony","thick_fat"]],
		["okidogi","Okidogi","poison","fighting",[],"male","legendary",["toxic_chain","guard_dog"]],
		["omanyte","Omanyte","rock","water",["omastar"],"either","ordinary",["swift_swim","shell_armor","weak_armor"]],
		["omastar","Omastar","rock","water",[],"either","ordinary",["swift_swim","shell_armor","weak_armor"]],
		["onix","Onix","rock","ground",["steelix"],"either","ordinary",["rock_head","sturdy","weak_armor"]],
		["oranguru","Oranguru","normal","psychic",[],"either","ordinary",["inner_focus","telepathy","symbiosis"]],
		["orbeetle","Orbeetle","bug","psychic",[],"either","ordinary",["swarm","frisk","telepathy"]],
		["oricorio","Oricorio","fire","flying",[],"either","ordinary",["dancer"]],
		["orthworm","Orthworm","steel","",[],"either","ordinary",["earth_eater","sand_veil"]],
		["oshawott","Oshawott","water","",["dewott"],"either","ordinary",["torrent","shell_armor"]],
		["overqwil","Overqwil","dark","poison",[],"either","ordinary",["poison_point","swift_swim","intimidate"]],
		["pachirisu","Pachirisu","electric","",[],"either","ordinary",["run_away","pickup","volt_absorb"]],
		["palafin","Palafin","water","",[],"either","ordinary",["zero_to_hero"]],
		["palkia","Palkia","water","dragon",[],"genderless","legendary",["pressure","telepathy"]],
		["palossand","Palossand","ghost","ground",[],"either","ordinary",["water_compaction","sand_veil"]],
		["palpitoad","Palpitoad","water","ground",["seismitoad"],"either","ordinary",["swift_swim","hydration","water_absorb"]],
		["pancham","Pancham","fighting","",["pangoro"],"either","ordinary",["iron_fist","mold_breaker","scrappy"]],
		["pangoro","Pangoro","fighting","dark",[],"either","ordinary",["iron_fist","mold_breaker","scrappy"]],
		["panpour","Panpour","water","",["simipour"],"either","ordinary",["gluttony","torrent"]],
		["pansage","Pansage","grass","",["simisage"],"either","ordinary",["gluttony","overgrow"]],
		["pansear","Pansear","fire","",["simisear"],"either","ordinary",["gluttony","blaze"]],
		["paras","Paras","bug","grass",["parasect"],"either","ordinary",["effect_spore","dry_skin","damp"]],
		["parasect","Parasect","bug","grass",[],"either","ordinary",["effect_spore","dry_skin","damp"]],
		["passimian","Passimian","fighting","",[],"either","ordinary",["receiver","defiant"]],
		["patrat","Patrat","normal","",["watchog"],"either","ordinary",["run_away","keen_eye","analytic"]],
		["pawmi","Pawmi","electric","",["pawmo"],"either","ordinary",["static","natural_cure","iron_fist"]],
		["pawmo","Pawmo","electric","fighting",["pawmot"],"either","ordinary",["volt_absorb","natural_cure","iron_fist"]],
		["pawmot","Pawmot","electric","fighting",[],"either","ordinary",["volt_absorb","natural_cure","iron_fist"]],
		["pawniard","Pawniard","dark","steel",["bisharp"],"either","ordinary",["defiant","inner_focus","pressure"]],
		["pecharunt","Pecharunt","poison","ghost",[],"genderless","mythical",["poison_puppeteer"]],
		["pelipper","Pelipper","water","flying",[],"either","ordinary",["keen_eye","drizzle","rain_dish"]],
		["perrserker","Perrserker","steel","",[],"either","ordinary",["battle_armor","tough_claws","steely_spirit"]],
		["persian","Persian","normal","",[],"either","ordinary",["limber","technician","unnerve"]],
		["petilil","Petilil","grass","",["lilligant"],"female","ordinary",["chlorophyll","own_tempo","leaf_guard"]],
		["phanpy","Phanpy","ground","",["donphan"],"either","ordinary",["pickup","sand_veil"]],
		["phantump","Phantump","ghost","grass",["trevenant"],"either","ordinary",["natural_cure","frisk","harvest"]],
		["pheromosa","Pheromosa","bug","fighting",[],"genderless","ultra_beast",["beast_boost"]],
		["phione","Phione","water","",[],"genderless","mythical",["hydration"]],
		["pichu","Pichu","electric","",["pikachu"],"either","ordinary",["static","lightning_rod"]],
		["pidgeot","Pidgeot","normal","flying",[],"either","ordinary",["keen_eye","tangled_feet","big_pecks"]],
		["pidgeotto","Pidgeotto","normal","flying",["pidgeot"],"either","ordinary",["keen_eye","tangled_feet","big_pecks"]],
		["pidgey","Pidgey","normal","flying",["pidgeotto"],"either","ordinary",["keen_eye","tangled_feet","big_pecks"]],
		["pidove","Pidove","normal","flying",["tranquill"],"either","ordinary",["big_pecks","super_luck","rivalry"]],
		["pignite","Pignite","fire","fighting",["emboar"],"either","ordinary",["blaze","thick_fat"]],
		["pikachu","Pikachu","electric","",["raichu"],"either","ordinary",["static","lightning_rod"]],
		["pikipek","Pikipek","normal","flying",["trumbeak"],"either","ordinary",["keen_eye","skill_link","pickup"]],
		["piloswine","Piloswine","ice","ground",["mamoswine"],"either","ordinary",["oblivious","snow_cloak","thick_fat"]],
		["pincurchin","Pincurchin","electric","",[],"either","ordinary",["lightning_rod","electric_surge"]],
		["pineco","Pineco","bug","",["forretress"],"either","ordinary",["sturdy","overcoat"]],
		["pinsir","Pinsir","bug","",[],"either","ordinary",["hyper_cutter","mold_breaker","moxie"]],
		["piplup","Piplup","water","",["prinplup"],"either","ordinary",["torrent","competitive"]],
		["plusle","Plusle","electric","",[],"either","ordinary",["plus","lightning_rod"]],
		["poipole","Poipole","poison","",["naganadel"],"genderless","ultra_beast",["beast_boost"]],
		["politoed","Politoed","water","",[],"either","ordinary",["water_absorb","damp","drizzle"]],
		["poliwag","Poliwag","water","",["poliwhirl"],"either","ordinary",["water_absorb","damp","swift_swim"]],
		["poliwhirl","Poliwhirl","water","",["politoed","poliwrath"],"either","ordinary",["water_absorb","damp","swift_swim"]],
		["poliwrath","Poliwrath","water","fighting",[],"either","ordinary",["water_absorb","damp","swift_swim"]],
		["poltchageist","Poltchageist","grass","ghost",["sinistcha"],"genderless","ordinary",["hospitality","heatproof"]],
		["polteageist","Polteageist","ghost","",[],"genderless","ordinary",["weak_armor","cursed_body"]],
		["ponyta","Ponyta","fire","",["rapidash"],"either","ordinary",["run_away","flash_fire","flame_body"]],
		["poochyena","Poochyena","dark","",["mightyena"],"either","ordinary",["run_away","quick_feet","rattled"]],
		["popplio","Popplio","water","",["brionne"],"either","ordinary",["torrent","liquid_voice"]],
		["porygon","Porygon","normal","",["porygon2"],"genderless","ordinary",["trace","download","analytic"]],
		["porygon2","Porygon2","normal","",["porygon_z"],"genderless","ordinary",["trace","download","analytic"]],
		["porygon_z","Porygon-Z","normal","",[],"genderless","ordinary",["adaptability","download","analytic"]],
		["primarina","Primarina","water","fairy",[],"either","ordinary",["torrent","liquid_voice"]],
		["primeape","Primeape","fighting","",["annihilape"],"either","ordinary",["vital_spirit","anger_point","defiant"]],
		["prinplup","Prinplup","water","",["empoleon"],"either","ordinary",["torrent","competitive"]],
		["probopass","Probopass","rock","steel",[],"either","ordinary",["sturdy","magnet_pull","sand_force"]],
		["psyduck","Psyduck","water","",["golduck"],"either","ordinary",["damp","cloud_nine","swift_swim"]],
		["pumpkaboo","Pumpkaboo","ghost","grass",["gourgeist"],"either","ordinary",["pickup","frisk","insomnia"]],
		["pupitar","Pupitar","rock","ground",["tyranitar"],"either","ordinary",["shed_skin"]],
		["purrloin","Purrloin","dark","",["liepard"],"either","ordinary",["limber","unburden","prankster"]],
		["purugly","Purugly","normal","",[],"either","ordinary",["thick_fat","own_tempo","defiant"]],
		["pyroar","Pyroar","fire","normal",[],"either","ordinary",["rivalry","unnerve","moxie"]],
		["pyukumuku","Pyukumuku","water","",[],"either","ordinary",["innards_out","unaware"]],
		["quagsire","Quagsire","water","ground",[],"either","ordinary",["damp","water_absorb","unaware"]],
		["quaquaval","Quaquaval","water","fighting",[],"either","ordinary",["torrent","moxie"]],
		["quaxly","Quaxly","water","",["quaxwell"],"either","ordinary",["torrent","moxie"]],
		["quaxwell","Quaxwell","water","",["quaquaval"],"either","ordinary",["torrent","moxie"]],
		["quilava","Quilava","fire","",["typhlosion"],"either","ordinary",["blaze","flash_fire"]],
		["quilladin","Quilladin","grass","",["chesnaught"],"either","ordinary",["overgrow","bulletproof"]],
		["qwilfish","Qwilfish","water","poison",["overqwil"],"either","ordinary",["poison_point","swift_swim","intimidate"]],
		["raboot","Raboot","fire","",["cinderace"],"either","ordinary",["blaze","libero"]],
		["rabsca","Rabsca","bug","psychic",[],"either","ordinary",["synchronize","telepathy"]],
		["raging_bolt","Raging Bolt","electric","dragon",[],"genderless","paradox",["protosynthesis"]],
		["raichu","Raichu","electric","",[],"either","ordinary",["static","lightning_rod"]],
		["raikou","Raikou","electric","",[],"genderless","legendary",["pressure","inner_focus"]],
		["ralts","Ralts","psychic","fairy",["kirlia"],"either","ordinary",["synchronize","trace","telepathy"]],
		["rampardos","Rampardos","rock","",[],"either","ordinary",["mold_breaker","sheer_force"]],
		["rapidash","Rapidash","fire","",[],"either","ordinary",["run_away","flash_fire","flame_body"]],
		["raticate","Raticate","normal","",[],"either","ordinary",["run_away","guts","hustle"]],
		["rattata","Rattata","normal","",["raticate"],"either","ordinary",["run_away","guts","hustle"]],
		["rayquaza","Rayquaza","dragon","flying",[],"genderless","legendary",["air_lock"]],
		["regice","Regice","ice","",[],"genderless","legendary",["clear_body","ice_body"]],
		["regidrago","Regidrago","dragon","",[],"genderless","legendary",["dragons_maw"]],
		["regieleki","Regieleki","electric","",[],"genderless","legendary",["transistor"]],
		["regigigas","Regigigas","normal","",[],"genderless","legendary",["slow_start"]],
		["regirock","Regirock","rock","",[],"genderless","legendary",["clear_body","sturdy"]],
		["registeel","Registeel","steel","",[],"genderless","legendary",["clear_body","light_metal"]],
		["relicanth","Relicanth","water","rock",[],"either","ordinary",["swift_swim","rock_head","sturdy"]],
		["rellor","Rellor","bug","",["rabsca"],"either","ordinary",["compound_eyes","shed_skin"]],
		["remoraid","Remoraid","water","",["octillery"],"either","ordinary",["hustle","sniper","moody"]],
		["reshiram","Reshiram","dragon","fire",[],"genderless","legendary",["turboblaze"]],
		["reuniclus","Reuniclus","psychic","",[],"either","ordinary",["overcoat","magic_guard","regenerator"]],
		["revavroom","Revavroom","steel","poison",[],"either","ordinary",["overcoat","filter"]],
		["rhydon","Rhydon","ground","rock",["rhyperior"],"either","ordinary",["lightning_rod","rock_head","reckless"]],
		["rhyhorn","Rhyhorn","ground","rock",["rhydon"],"either","ordinary",["lightning_rod","rock_head","reckless"]],
		["rhyperior","Rhyperior","ground","rock",[],"either","ordinary",["lightning_rod","solid_rock","reckless"]],
		["ribombee","Ribombee","bug","fairy",[],"either","ordinary",["honey_gather","shield_dust","sweet_veil"]],
		["rillaboom","Rillaboom","grass","",[],"either","ordinary",["overgrow","grassy_surge"]],
		["riolu","Riolu","fighting","",["lucario"],"either","ordinary",["steadfast","inner_focus","prankster"]],
		["roaring_moon","Roaring Moon","dragon","dark",[],"genderless","paradox",["protosynthesis"]],
		["rockruff","Rockruff","rock","",["lycanroc"],"either","ordinary",["keen_eye","vital_spirit","steadfast","own_tempo"]],
		["roggenrola","Roggenrola","rock","",["boldore"],"either","ordinary",["sturdy","weak_armor","sand_force"]],
		["rolycoly","Rolycoly","rock","",["carkol"],"either","ordinary",["steam_engine","heatproof","flash_fire"]],
		["rookidee","Rookidee","flying","",["corvisquire"],"either","ordinary",["keen_eye","unnerve","big_pecks"]],
		["roselia","Roselia","grass","poison",["roserade"],"either","ordinary",["natural_cure","poison_point","leaf_guard"]],
		["roserade","Roserade","grass","poison",[],"either","ordinary",["natural_cure","poison_point","technician"]],
		["rotom","Rotom","electric","ghost",[],"genderless","ordinary",["levitate"]],
		["rowlet","Rowlet","grass","flying",["dartrix"],"either","ordinary",["overgrow","long_reach"]],
		["rufflet","Rufflet","normal","flying",["braviary"],"male","ordinary",["keen_eye","sheer_force","hustle"]],
		["runerigus","Runerigus","ground","ghost",[],"either","ordinary",["wandering_spirit"]],
		["sableye","Sableye","dark","ghost",[],"either","ordinary",["keen_eye","stall","prankster"]],
		["salamence","Salamence","dragon","flying",[],"either","ordinary",["intimidate","moxie"]],
		["salandit","Salandit","poison","fire",["salazzle"],"either","ordinary",["corrosion","oblivious"]],
		["salazzle","Salazzle","poison","fire",[],"female","ordinary",["corrosion","oblivious"]],
		["samurott","Samurott","water","",[],"either","ordinary",["torrent","shell_armor"]],
		["sandaconda","Sandaconda","ground","",[],"either","ordinary",["sand_spit","shed_skin","sand_veil"]],
		["sandile","Sandile","ground","dark",["krokorok"],"either","ordinary",["intimidate","moxie","anger_point"]],
		["sandshrew","Sandshrew","ground","",["sandslash"],"either","ordinary",["sand_veil","sand_rush"]],
		["sandslash","Sandslash","ground","",[],"either","ordinary",["sand_veil","sand_rush"]],
		["sandy_shocks","Sandy Shocks","electric","ground",[],"genderless","paradox",["protosynthesis"]],
		["sandygast","Sandygast","ghost","ground",["palossand"],"either","ordinary",["water_compaction","sand_veil"]],
		["sawk","Sawk","fighting","",[],"male","ordinary",["sturdy","inner_focus","mold_breaker"]],
		["sawsbuck","Sawsbuck","normal","grass",[],"either","ordinary",["chlorophyll","sap_sipper","serene_grace"]],
		["scatterbug","Scatterbug","bug","",["spewpa"],"either","ordinary",["shield_dust","compound_eyes","friend_guard"]],
		["sceptile","Sceptile","grass","",[],"either","ordinary",["overgrow","unburden"]],
		["scizor","Scizor","bug","steel",[],"either","ordinary",["swarm","technician","light_metal"]],
		["scolipede","Scolipede","bug","poison",[],"either","ordinary",["poison_point","swarm","speed_boost"]],
		["scorbunny","Scorbunny","fire","",["raboot"],"either","ordinary",["blaze","libero"]],
		["scovillain","Scovillain","grass","fire",[],"either","ordinary",["chlorophyll","insomnia","moody"]],
		["scrafty","Scrafty","dark","fighting",[],"either","ordinary",["shed_skin","moxie","intimidate"]],
		["scraggy","Scraggy","dark","fighting",["scrafty"],"either","ordinary",["shed_skin","moxie","intimidate"]],
		["scream_tail","Scream Tail","fairy","psychic",[],"genderless","paradox",["protosynthesis"]],
		["scyther","Scyther","bug","flying",["kleavor","scizor"],"either","ordinary",["swarm","technician","steadfast"]],
		["seadra","Seadra","water","",["kingdra"],"either","ordinary",["poison_point","sniper","damp"]],
		["seaking","Seaking","water","",[],"either","ordinary",["swift_swim","water_veil","lightning_rod"]],
		["sealeo","Sealeo","ice","water",["walrein"],"either","ordinary",["thick_fat","ice_body","oblivious"]],
		["seedot","Seedot","grass","",["nuzleaf"],"either","ordinary",["chlorophyll","early_bird","pickpocket"]],
		["seel","Seel","water","",["dewgong"],"either","ordinary",["thick_fat","hydration","ice_body"]],
		["seismitoad","Seismitoad","water","ground",[],"either","ordinary",["swift_swim","poison_touch","water_absorb"]],
		["sentret","Sentret","normal","",["furret"],"either","ordinary",["run_away","keen_eye","frisk"]],
		["serperior","Serperior","grass","",[],"either","ordinary",["overgrow","contrary"]],
		["servine","Servine","grass","",["serperior"],"either","ordinary",["overgrow","contrary"]],
		["seviper","Seviper","poison","",[],"either","ordinary",["shed_skin","infiltrator"]],
		["sewaddle","Sewaddle","bug","grass",["swadloon"],"either","ordinary",["swarm","chlorophyll","overcoat"]],
		["sharpedo","Sharpedo","water","dark",[],"either","ordinary",["rough_skin","speed_boost"]],
		["shaymin","Shaymin","grass","",[],"genderless","mythical",["natural_cure"]],
		["shedinja","Shedinja","bug","ghost",[],"genderless","ordinary",["wonder_guard"]],
		["shelgon","Shelgon","dragon","",["salamence"],"either","ordinary",["rock_head","overcoat"]],
		["shellder","Shellder","water","",["cloyster"],"either","ordinary",["shell_armor","skill_link","overcoat"]],
		["shellos","Shellos","water","",["gastrodon"],"either","ordinary",["sticky_hold","storm_drain","sand_force"]],
		["shelmet","Shelmet","bug","",["accelgor"],"either","ordinary",["hydration","shell_armor","overcoat"]],
		["shieldon","Shieldon","rock","steel",["bastiodon"],"either","ordinary",["sturdy","soundproof"]],
		["shiftry","Shiftry","grass","dark",[],"either","ordinary",["chlorophyll","wind_rider","pickpocket"]],
		["shiinotic","Shiinotic","grass","fairy",[],"either","ordinary",["illuminate","effect_spore","rain_dish"]],
		["shinx","Shinx","electric","",["luxio"],"either","ordinary",["rivalry","intimidate","guts"]],
		["shroodle","Shroodle","poison","normal",["grafaiai"],"either","ordinary",["unburden","pickpocket","prankster"]],
		["shroomish","Shroomish","grass","",["breloom"],"either","ordinary",["effect_spore","poison_heal","quick_feet"]],
		["shuckle","Shuckle","bug","rock",[],"either","ordinary",["sturdy","gluttony","contrary"]],
		["shuppet","Shuppet","ghost","",["banette"],"either","ordinary",["insomnia","frisk","cursed_body"]],
		["sigilyph","Sigilyph","psychic","flying",[],"either","ordinary",["wonder_skin","magic_guard","tinted_lens"]],
		["silcoon","Silcoon","bug","",["beautifly"],"either","ordinary",["shed_skin"]],
		["silicobra","Silicobra","ground","",["sandaconda"],"either","ordinary",["sand_spit","shed_skin","sand_veil"]],
		["silvally","Silvally","normal","",[],"genderless","legendary",["rks_system"]],
		["simipour","Simipour","water","",[],"either","ordinary",["gluttony","torrent"]],
		["simisage","Simisage","grass","",[],"either","ordinary",["gluttony","overgrow"]],
		["simisear","Simisear","fire","",[],"either","ordinary",["gluttony","blaze"]],
		["sinistcha","Sinistcha","grass","ghost",[],"genderless","ordinary",["hospitality","heatproof"]],
		["sinistea","Sinistea","ghost","",["polteageist"],"genderless","ordinary",["weak_armor","cursed_body"]],
		["sirfetchd","Sirfetch\u2019d","fighting","",[],"either","ordinary",["steadfast","scrappy"]],
		["sizzlipede","Sizzlipede","fire","bug",["centiskorch"],"either","ordinary",["flash_fire","white_smoke","flame_body"]],
		["skarmory","Skarmory","steel","flying",[],"either","ordinary",["keen_eye","sturdy","weak_armor"]],
		["skeledirge","Skeledirge","fire","ghost",[],"either","ordinary",["blaze","unaware"]],
		["skiddo","Skiddo","grass","",["gogoat"],"either","ordinary",["sap_sipper","grass_pelt"]],
		["skiploom","Skiploom","grass","flying",["jumpluff"],"either","ordinary",["chlorophyll","leaf_guard","infiltrator"]],
		["skitty","Skitty","normal","",["delcatty"],"either","ordinary",["cute_charm","normalize","wonder_skin"]],
		["skorupi","Skorupi","poison","bug",["drapion"],"either","ordinary",["battle_armor","sniper","keen_eye"]],
		["skrelp","Skrelp","poison","water",["dragalge"],"either","ordinary",["poison_point","poison_touch","adaptability"]],
		["skuntank","Skuntank","poison","dark",[],"either","ordinary",["stench","aftermath","keen_eye"]],
		["skwovet","Skwovet","normal","",["greedent"],"either","ordinary",["cheek_pouch","gluttony"]],
		["slaking","Slaking","normal","",[],"either","ordinary",["truant"]],
		["slakoth","Slakoth","normal","",["vigoroth"],"either","ordinary",["truant"]],
		["sliggoo","Sliggoo","dragon","",["goodra"],"either","ordinary",["sap_sipper","hydration","gooey"]],
		["slither_wing","Slither Wing","bug","fighting",[],"genderless","paradox",["protosynthesis"]],
		["slowbro","Slowbro","water","psychic",[],"either","ordinary",["oblivious","own_tempo","regenerator"]],
		["slowking","Slowking","water","psychic",[],"either","ordinary",["oblivious","own_tempo","regenerator"]],
		["slowpoke","Slowpoke","water","psychic",["slowbro","slowking"],"either","ordinary",["oblivious","own_tempo","regenerator"]],
		["slugma","Slugma","fire","",["magcargo"],"either","ordinary",["magma_armor","flame_body","weak_armor"]],
		["slurpuff","Slurpuff","fairy","",[],"either","ordinary",["sweet_veil","unburden"]],
		["smeargle","Smeargle","normal","",[],"either","ordinary",["own_tempo","technician","moody"]],
		["smoliv","Smoliv","grass","normal",["dolliv"],"either","ordinary",["early_bird","harvest"]],
		["smoochum","Smoochum","ice","psychic",["jynx"],"female","ordinary",["oblivious","forewarn","hydration"]],
		["sneasel","Sneasel","dark","ice",["sneasler","weavile"],"either","ordinary",["inner_focus","keen_eye","pickpocket"]],
		["sneasler","Sneasler","fighting","poison",[],"either","ordinary",["pressure","unburden","poison_touch"]],
		["snivy","Snivy","grass","",["servine"],"either","ordinary",["overgrow","contrary"]],
		["snom","Snom","ice","bug",["frosmoth"],"either","ordinary",["shield_dust","ice_scales"]],
		["snorlax","Snorlax","normal","",[],"either","ordinary",["immunity","thick_fat","gluttony"]],
		["snorunt","Snorunt","ice","",["froslass","glalie"],"either","ordinary",["inner_focus","ice_body","moody"]],
		["snover","Snover","grass","ice",["abomasnow"],"either","ordinary",["snow_warning","soundproof"]],
		["snubbull","Snubbull","fairy","",["granbull"],"either","ordinary",["intimidate","run_away","rattled"]],
		["sobble","Sobble","water","",["drizzile"],"either","ordinary",["torrent","sniper"]],
		["solgaleo","Solgaleo","psychic","steel",[],"genderless","legendary",["full_metal_body"]],
		["solosis","Solosis","psychic","",["duosion"],"either","ordinary",["overcoat","magic_guard","regenerator"]],
		["solrock","Solrock","rock","psychic",[],"genderless","ordinary",["levitate"]],
		["spearow","Spearow","normal","flying",["fearow"],"either","ordinary",["keen_eye","sniper"]],
		["spectrier","Spectrier","ghost","",[],"genderless","legendary",["grim_neigh"]],
		["spewpa","Spewpa","bug","",["vivillon"],"either","ordinary",["shed_skin","friend_guard"]],
		["spheal","Spheal","ice","water",["sealeo"],"either","ordinary",["thick_fat","ice_body","oblivious"]],
		["spidops","Spidops","bug","",[],"either","ordinary",["insomnia","stakeout"]],
		["spinarak","Spinarak","bug","poison",["ariados"],"either","ordinary",["swarm","insomnia","sniper"]],
		["spinda","Spinda","normal","",[],"either","ordinary",["own_tempo","tangled_feet","contrary"]],
		["spiritomb","Spiritomb","ghost","dark",[],"either","ordinary",["pressure","infiltrator"]],
		["spoink","Spoink","psychic","",["grumpig"],"either","ordinary",["thick_fat","own_tempo","gluttony"]],
		["sprigatito","Sprigatito","grass","",["floragato"],"either","ordinary",["overgrow","protean"]],
		["spritzee","Spritzee","fairy","",["aromatisse"],"either","ordinary",["healer","aroma_veil"]],
		["squawkabilly","Squawkabilly","normal","flying",[],"either","ordinary",["intimidate","hustle","guts"]],
		["squirtle","Squirtle","water","",["wartortle"],"either","ordinary",["torrent","rain_dish"]],
		["stakataka","Stakataka","rock","steel",[],"genderless","ultra_beast",["beast_boost"]],
		["stantler","Stantler","normal","",["wyrdeer"],"either","ordinary",["intimidate","frisk","sap_sipper"]],
		["staraptor","Staraptor","normal","flying",[],"either","ordinary",["intimidate","reckless"]],
		["staravia","Staravia","normal","flying",["staraptor"],"either","ordinary",["intimidate","reckless"]],
		["starly","Starly","normal","flying",["staravia"],"either","ordinary",["keen_eye","reckless"]],
		["starmie","Starmie","water","psychic",[],"genderless","ordinary",["illuminate","natural_cure","analytic"]],
		["staryu","Staryu","water","",["starmie"],"genderless","ordinary",["illuminate","natural_cure","analytic"]],
		["steelix","Steelix","steel","ground",[],"either","ordinary",["rock_head","sturdy","sheer_force"]],
		["steenee","Steenee","grass","",["tsareena"],"female","ordinary",["leaf_guard","oblivious","sweet_veil"]],
		["stonjourner","Stonjourner","rock","",[],"either","ordinary",["power_spot"]],
		["stoutland","Stoutland","normal","",[],"either","ordinary",["intimidate","sand_rush","scrappy"]],
		["stufful","Stufful","normal","fighting",["bewear"],"either","ordinary",["fluffy","klutz","cute_charm"]],
		["stunfisk","Stunfisk","ground","electric",[],"either","ordinary",["static","limber","sand_veil"]],
		["stunky","Stunky","poison","dark",["skuntank"],"either","ordinary",["stench","aftermath","keen_eye"]],
		["sudowoodo","Sudowoodo","rock","",[],"either","ordinary",["sturdy","rock_head","rattled"]],
		["suicune","Suicune","water","",[],"genderless","legendary",["pressure","inner_focus"]],
		["sunflora","Sunflora","grass","",[],"either","ordinary",["chlorophyll","solar_power","early_bird"]],
		["sunkern","Sunkern","grass","",["sunflora"],"either","ordinary",["chlorophyll","solar_power","early_bird"]],
		["surskit","Surskit","bug","water",["masquerain"],"either","ordinary",["swift_swim","rain_dish"]],
		["swablu","Swablu","normal","flying",["altaria"],"either","ordinary",["natural_cure","cloud_nine"]],
		["swadloon","Swadloon","bug","grass",["leavanny"],"either","ordinary",["leaf_guard","chlorophyll","overcoat"]],
		["swalot","Swalot","poison","",[],"either","ordinary",["liquid_ooze","sticky_hold","gluttony"]],
		["swampert","Swampert","water","ground",[],"either","ordinary",["torrent","damp"]],
		["swanna","Swanna","water","flying",[],"either","ordinary",["keen_eye","big_pecks","hydration"]],
		["swellow","Swellow","normal","flying",[],"either","ordinary",["guts","scrappy"]],
		["swinub","Swinub","ice","ground",["piloswine"],"either","ordinary",["oblivious","snow_cloak","thick_fat"]],
		["swirlix","Swirlix","fairy","",["slurpuff"],"either","ordinary",["sweet_veil","unburden"]],
		["swoobat","Swoobat","psychic","flying",[],"either","ordinary",["unaware","klutz","simple"]],
		["sylveon","Sylveon","fairy","",[],"either","ordinary",["cute_charm","pixilate"]],
		["tadbulb","Tadbulb","electric","",["bellibolt"],"either","ordinary",["own_tempo","static","damp"]],
		["taillow","Taillow","normal","flying",["swellow"],"either","ordinary",["guts","scrappy"]],
		["talonflame","Talonflame","fire","flying",[],"either","ordinary",["flame_body","gale_wings"]],
		["tandemaus","Tandemaus","normal","",["maushold"],"genderless","ordinary",["run_away","pickup","own_tempo"]],
		["tangela","Tangela","grass","",["tangrowth"],"either","ordinary",["chlorophyll","leaf_guard","regenerator"]],
		["tangrowth","Tangrowth","grass","",[],"either","ordinary",["chlorophyll","leaf_guard","regenerator"]],
		["tapu_bulu","Tapu Bulu","grass","fairy",[],"genderless","legendary",["grassy_surge","telepathy"]],
		["tapu_fini","Tapu Fini","water","fairy",[],"genderless","legendary",["misty_surge","telepathy"]],
		["tapu_koko","Tapu Koko","electric","fairy",[],"genderless","legendary",["electric_surge","telepathy"]],
		["tapu_lele","Tapu Lele","psychic","fairy",[],"genderless","legendary",["psychic_surge","telepathy"]],
		["tarountula","Tarountula","bug","",["spidops"],"either","ordinary",["insomnia","stakeout"]],
		["tatsugiri","Tatsugiri","dragon","water",[],"either","ordinary",["commander","storm_drain"]],
		["tauros","Tauros","normal","",[],"male","ordinary",["intimidate","anger_point","sheer_force"]],
		["teddiursa","Teddiursa","normal","",["ursaring"],"either","ordinary",["pickup","quick_feet","honey_gather"]],
		["tentacool","Tentacool","water","poison",["tentacruel"],"either","ordinary",["clear_body","liquid_ooze","rain_dish"]],
		["tentacruel","Tentacruel","water","poison",[],"either","ordinary",["clear_body","liquid_ooze","rain_dish"]],
		["tepig","Tepig","fire","",["pignite"],"either","ordinary",["blaze","thick_fat"]],
		["terapagos","Terapagos","normal","",[],"either","legendary",["tera_shift"]],
		["terrakion","Terrakion","rock","fighting",[],"genderless","legendary",["justified"]],
		["thievul","Thievul","dark","",[],"either","ordinary",["run_away","unburden","stakeout"]],
		["throh","Throh","fighting","",[],"male","ordinary",["guts","inner_focus","mold_breaker"]],
		["thundurus","Thundurus","electric","flying",[],"male","legendary",["prankster","defiant"]],
		["thwackey","Thwackey","grass","",["rillaboom"],"either","ordinary",["overgrow","grassy_surge"]],
		["timburr","Timburr","fighting","",["gurdurr"],"either","ordinary",["guts","sheer_force","iron_fist"]],
		["ting_lu","Ting-Lu","dark","ground",[],"genderless","legendary",["vessel_of_ruin"]],
		["tinkatink","Tinkatink","fairy","steel",["tinkatuff"],"female","ordinary",["mold_breaker","own_tempo","pickpocket"]],
		["tinkaton","Tinkaton","fairy","steel",[],"female","ordinary",["mold_breaker","own_tempo","pickpocket"]],
		["tinkatuff","Tinkatuff","fairy","steel",["tinkaton"],"female","ordinary",["mold_breaker","own_tempo","pickpocket"]],
		["tirtouga","Tirtouga","water","rock",["carracosta"],"either","ordinary",["solid_rock","sturdy","swift_swim"]],
		["toedscool","Toedscool","ground","grass",["toedscruel"],"either","ordinary",["mycelium_might"]],
		["toedscruel","Toedscruel","ground","grass",[],"either","ordinary",["mycelium_might"]],
		["togedemaru","Togedemaru","electric","steel",[],"either","ordinary",["iron_barbs","lightning_rod","sturdy"]],
		["togekiss","Togekiss","fairy","flying",[],"either","ordinary",["hustle","serene_grace","super_luck"]],
		["togepi","Togepi","fairy","",["togetic"],"either","ordinary",["hustle","serene_grace","super_luck"]],
		["togetic","Togetic","fairy","flying",["togekiss"],"either","ordinary",["hustle","serene_grace","super_luck"]],
		["torchic","Torchic","fire","",["combusken"],"either","ordinary",["blaze","speed_boost"]],
		["torkoal","Torkoal","fire","",[],"either","ordinary",["white_smoke","drought","shell_armor"]],
		["tornadus","Tornadus","flying","",[],"male","legendary",["prankster","defiant"]],
		["torracat","Torracat","fire","",["incineroar"],"either","ordinary",["blaze","intimidate"]],
		["torterra","Torterra","grass","ground",[],"either","ordinary",["overgrow","shell_armor"]],
		["totodile","Totodile","water","",["croconaw"],"either","ordinary",["torrent","sheer_force"]],
		["toucannon","Toucannon","normal","flying",[],"either","ordinary",["keen_eye","skill_link","sheer_force"]],
		["toxapex","Toxapex","poison","water",[],"either","ordinary",["merciless","limber","regenerator"]],
		["toxel","Toxel","electric","poison",["toxtricity"],"either","ordinary",["rattled","static","klutz"]],
		["toxicroak","Toxicroak","poison","fighting",[],"either","ordinary",["anticipation","dry_skin","poison_touch"]],
		["toxtricity","Toxtricity","electric","poison",[],"either","ordinary",["punk_rock","plus","technician"]],
		["tranquill","Tranquill","normal","flying",["unfezant"],"either","ordinary",["big_pecks","super_luck","rivalry"]],
		["trapinch","Trapinch","ground","",["vibrava"],"either","ordinary",["hyper_cutter","arena_trap","sheer_force"]],
		["treecko","Treecko","grass","",["grovyle"],"either","ordinary",["overgrow","unburden"]],
		["trevenant","Trevenant","ghost","grass",[],"either","ordinary",["natural_cure","frisk","harvest"]],
		["tropius","Tropius","grass","flying",[],"either","ordinary",["chlorophyll","solar_power","harvest"]],
		["trubbish","Trubbish","poison","",["garbodor"],"either","ordinary",["stench","sticky_hold","aftermath"]],
		["trumbeak","Trumbeak","normal","flying",["toucannon"],"either","ordinary",["keen_eye","skill_link","pickup"]],
		["tsareena","Tsareena","grass","",[],"female","ordinary",["leaf_guard","queenly_majesty","sweet_veil"]],
		["turtonator","Turtonator","fire","dragon",[],"either","ordinary",["shell_armor"]],
		["turtwig","Turtwig","grass","",["grotle"],"either","ordinary",["overgrow","shell_armor"]],
		["tympole","Tympole","water","",["palpitoad"],"either","ordinary",["swift_swim","hydration","water_absorb"]],
		["tynamo","Tynamo","electric","",["eelektrik"],"either","ordinary",["levitate"]],
		["type_null","Type: Null","normal","",["silvally"],"genderless","legendary",["battle_armor"]],
		["typhlosion","Typhlosion","fire","",[],"either","ordinary",["blaze","flash_fire"]],
		["tyranitar","Tyranitar","rock","dark",[],"either","ordinary",["sand_stream","unnerve"]],
		["tyrantrum","Tyrantrum","rock","dragon",[],"either","ordinary",["strong_jaw","rock_head"]],
		["tyrogue","Tyrogue","fighting","",["hitmonchan","hitmonlee","hitmontop"],"male","ordinary",["guts","steadfast","vital_spirit"]],
		["tyrunt","Tyrunt","rock","dragon",["tyrantrum"],"either","ordinary",["strong_jaw","sturdy"]],
		["umbreon","Umbreon","dark","",[],"either","ordinary",["synchronize","inner_focus"]],
		["unfezant","Unfezant","normal","flying",[],"either","ordinary",["big_pecks","super_luck","rivalry"]],
		["unown","Unown","psychic","",[],"genderless","ordinary",["levitate"]],
		["ursaluna","Ursaluna","ground","normal",[],"either","ordinary",["guts","bulletproof","unnerve"]],
		["ursaring","Ursaring","normal","",["ursaluna"],"either","ordinary",["guts","quick_feet","unnerve"]],
		["urshifu","Urshifu","fighting","dark",[],"either","legendary",["unseen_fist"]],
		["uxie","Uxie","psychic","",[],"genderless","legendary",["levitate"]],
		["vanillish","Vanillish","ice","",["vanilluxe"],"either","ordinary",["ice_body","snow_cloak","weak_armor"]],
		["vanillite","Vanillite","ice","",["vanillish"],"either","ordinary",["ice_body","snow_cloak","weak_armor"]],
		["vanilluxe","Vanilluxe","ice","",[],"either","ordinary",["ice_body","snow_warning","weak_armor"]],
		["vaporeon","Vaporeon","water","",[],"either","ordinary",["water_absorb","hydration"]],
		["varoom","Varoom","steel","poison",["revavroom"],"either","ordinary",["overcoat","slow_start"]],
		["veluza","Veluza","water","psychic",[],"either","ordinary",["mold_breaker","sharpness"]],
		["venipede","Venipede","bug","poison",["whirlipede"],"either","ordinary",["poison_point","swarm","speed_boost"]],
		["venomoth","Venomoth","bug","poison",[],"either","ordinary",["shield_dust","tinted_lens","wonder_skin"]],
		["venonat","Venonat","bug","poison",["venomoth"],"either","ordinary",["compound_eyes","tinted_lens","run_away"]],
		["venusaur","Venusaur","grass","poison",[],"either","ordinary",["overgrow","chlorophyll"]],
		["vespiquen","Vespiquen","bug","flying",[],"female","ordinary",["pressure","unnerve"]],
		["vibrava","Vibrava","ground","dragon",["flygon"],"either","ordinary",["levitate"]],
		["victini","Victini","psychic","fire",[],"genderless","mythical",["victory_star"]],
		["victreebel","Victreebel","grass","poison",[],"either","ordinary",["chlorophyll","gluttony"]],
		["vigoroth","Vigoroth","normal","",["slaking"],"either","ordinary",["vital_spirit"]],
		["vikavolt","Vikavolt","bug","electric",[],"either","ordinary",["levitate"]],
		["vileplume","Vileplume","grass","poison",[],"either","ordinary",["chlorophyll","effect_spore"]],
		["virizion","Virizion","grass","fighting",[],"genderless","legendary",["justified"]],
		["vivillon","Vivillon","bug","flying",[],"either","ordinary",["shield_dust","compound_eyes","friend_guard"]],
		["volbeat","Volbeat","bug","",[],"male","ordinary",["illuminate","swarm","prankster"]],
		["volcanion","Volcanion","fire","water",[],"genderless","mythical",["water_absorb"]],
		["volcarona","Volcarona","bug","fire",[],"either","ordinary",["flame_body","swarm"]],
		["voltorb","Voltorb","electric","",["electrode"],"genderless","ordinary",["soundproof","static","aftermath"]],
		["vullaby","Vullaby","dark","flying",["mandibuzz"],"female","ordinary",["big_pecks","overcoat","weak_armor"]],
		["vulpix","Vulpix","fire","",["ninetales"],"either","ordinary",["flash_fire","drought"]],
		["wailmer","Wailmer","water","",["wailord"],"either","ordinary",["water_veil","oblivious","pressure"]],
		["wailord","Wailord","water","",[],"either","ordinary",["water_veil","oblivious","pressure"]],
		["walking_wake","Walking Wake","water","dragon",[],"genderless","paradox",["protosynthesis"]],
		["walrein","Walrein","ice","water",[],"either","ordinary",["thick_fat","ice_body","oblivious"]],
		["wartortle","Wartortle","water","",["blastoise"],"either","ordinary",["torrent","rain_dish"]],
		["watchog","Watchog","normal","",[],"either","ordinary",["illuminate","keen_eye","analytic"]],
		["wattrel","Wattrel","electric","flying",["kilowattrel"],"either","ordinary",["wind_power","volt_absorb","competitive"]],
		["weavile","Weavile","dark","ice",[],"either","ordinary",["pressure","pickpocket"]],
		["weedle","Weedle","bug","poison",["kakuna"],"either","ordinary",["shield_dust","run_away"]],
		["weepinbell","Weepinbell","grass","poison",["victreebel"],"either","ordinary",["chlorophyll","gluttony"]],
		["weezing","Weezing","poison","",[],"either","ordinary",["levitate","neutralizing_gas","stench"]],
		["whimsicott","Whimsicott","grass","fairy",[],"either","ordinary",["prankster","infiltrator","chlorophyll"]],
		["whirlipede","Whirlipede","bug","poison",["scolipede"],"either","ordinary",["poison_point","swarm","speed_boost"]],
		["whiscash","Whiscash","water","ground",[],"either","ordinary",["oblivious","anticipation","hydration"]],
		["whismur","Whismur","normal","",["loudred"],"either","ordinary",["soundproof","rattled"]],
		["wigglytuff","Wigglytuff","normal","fairy",[],"either","ordinary",["cute_charm","competitive","frisk"]],
		["wiglett","Wiglett","water","",["wugtrio"],"either","ordinary",["gooey","rattled","sand_veil"]],
		["wimpod","Wimpod","bug","water",["golisopod"],"either","ordinary",["wimp_out"]],
		["wingull","Wingull","water","flying",["pelipper"],"either","ordinary",["keen_eye","hydration","rain_dish"]],
		["wishiwashi","Wishiwashi","water","",[],"either","ordinary",["schooling"]],
		["wo_chien","Wo-Chien","dark","grass",[],"genderless","legendary",["tablets_of_ruin"]],
		["wobbuffet","Wobbuffet","psychic","",[],"either","ordinary",["shadow_tag","telepathy"]],
		["woobat","Woobat","psychic","flying",["swoobat"],"either","ordinary",["unaware","klutz","simple"]],
		["wooloo","Wooloo","normal","",["dubwool"],"either","ordinary",["fluffy","run_away","bulletproof"]],
		["wooper","Wooper","water","ground",["clodsire","quagsire"],"either","ordinary",["damp","water_absorb","unaware"]],
		["wormadam","Wormadam","bug","grass",[],"female","ordinary",["anticipation","overcoat"]],
		["wugtrio","Wugtrio","water","",[],"either","ordinary",["gooey","rattled","sand_veil"]],
		["wurmple","Wurmple","bug","",["cascoon","silcoon"],"either","ordinary",["shield_dust","run_away"]],
		["wynaut","Wynaut","psychic","",["wobbuffet"],"either","ordinary",["shadow_tag","telepathy"]],
		["wyrdeer","Wyrdeer","normal","psychic",[],"either","ordinary",["intimidate","frisk","sap_sipper"]],
		["xatu","Xatu","psychic","flying",[],"either","ordinary",["synchronize","early_bird","magic_bounce"]],
		["xerneas","Xerneas","fairy","",[],"genderless","legendary",["fairy_aura"]],
		["xurkitree","Xurkitree","electric","",[],"genderless","ultra_beast",["beast_boost"]],
		["yamask","Yamask","ghost","",["cofagrigus","runerigus"],"either","ordinary",["mummy"]],
		["yamper","Yamper","electric","",["boltund"],"either","ordinary",["ball_fetch","rattled"]],
		["yanma","Yanma","bug","flying",["yanmega"],"either","ordinary",["speed_boost","compound_eyes","frisk"]],
		["yanmega","Yanmega","bug","flying",[],"either","ordinary",["speed_boost","tinted_lens","frisk"]],
		["yungoos","Yungoos","normal","",["gumshoos"],"either","ordinary",["stakeout","strong_jaw","adaptability"]],
		["yveltal","Yveltal","dark","flying",[],"genderless","legendary",["dark_aura"]],
		["zacian","Zacian","fairy","",[],"genderless","legendary",["intrepid_sword"]],
		["zamazenta","Zamazenta","fighting","",[],"genderless","legendary",["dauntless_shield"]],
		["zangoose","Zangoose","normal","",[],"either","ordinary",["immunity","toxic_boost"]],
		["zapdos","Zapdos","electric","flying",[],"genderless","legendary",["pressure","static"]],
		["zarude","Zarude","dark","grass",[],"genderless","mythical",["leaf_guard"]],
		["zebstrika","Zebstrika","electric","",[],"either","ordinary",["lightning_rod","motor_drive","sap_sipper"]],
		["zekrom","Zekrom","dragon","electric",[],"genderless","legendary",["teravolt"]],
		["zeraora","Zeraora","electric","",[],"genderless","mythical",["volt_absorb"]],
		["zigzagoon","Zigzagoon","normal","",["linoone"],"either","ordinary",["pickup","gluttony","quick_feet"]],
		["zoroark","Zoroark","dark","",[],"either","ordinary",["illusion"]],
		["zorua","Zorua","dark","",["zoroark"],"either","ordinary",["illusion"]],
		["zubat","Zubat","poison","flying",["golbat"],"either","ordinary",["inner_focus","infiltrator"]],
		["zweilous","Zweilous","dark","dragon",["hydreigon"],"either","ordinary",["hustle"]],
		["zygarde","Zygarde","dragon","ground",[],"genderless","legendary",["aura_break","power_construct"]],
		["brattler","Brattler","dark","grass",["malaconda"],"either","ordinary",["harvest","infiltrator","rattled"]],
		["malaconda","Malaconda","dark","grass",[],"either","ordinary",["harvest","infiltrator","drought"]],
	]),
	game_abilities:table(["","name"],[
		["",""],
		["adaptability","Adaptability"],
		["aftermath","Aftermath"],
		["air_lock","Air Lock"],
		["analytic","Analytic"],
		["anger_point","Anger Point"],
		["anger_shell","Anger Shell"],
		["anticipation","Anticipation"],
		["arena_trap","Arena Trap"],
		["armor_tail","Armor Tail"],
		["aroma_veil","Aroma Veil"],
		["aura_break","Aura Break"],
		["bad_dreams","Bad Dreams"],
		["ball_fetch","Ball Fetch"],
		["battery","Battery"],
		["battle_armor","Battle Armor"],
		["battle_bond","Battle Bond"],
		["beads_of_ruin","Beads of Ruin"],
		["beast_boost","Beast Boost"],
		["berserk","Berserk"],
		["big_pecks","Big Pecks"],
		["blaze","Blaze"],
		["bulletproof","Bulletproof"],
		["cheek_pouch","Cheek Pouch"],
		["chilling_neigh","Chilling Neigh"],
		["chlorophyll","Chlorophyll"],
		["clear_body","Clear Body"],
		["cloud_nine","Cloud Nine"],
		["color_change","Color Change"],
		["comatose","Comatose"],
		["commander","Commander"],
		["competitive","Competitive"],
		["compound_eyes","Compound Eyes"],
		["contrary","Contrary"],
		["corrosion","Corrosion"],
		["costar","Costar"],
		["cotton_down","Cotton Down"],
		["cud_chew","Cud Chew"],
		["cursed_body","Cursed Body"],
		["cute_charm","Cute Charm"],
		["damp","Damp"],
		["dancer","Dancer"],
		["dark_aura","Dark Aura"],
		["dauntless_shield","Dauntless Shield"],
		["dazzling","Dazzling"],
		["defeatist","Defeatist"],
		["defiant","Defiant"],
		["disguise","Disguise"],
		["download","Download"],
		["dragons_maw","Dragon's Maw"],
		["drizzle","Drizzle"],
		["drought","Drought"],
		["dry_skin","Dry Skin"],
		["early_bird","Early Bird"],
		["earth_eater","Earth Eater"],
		["effect_spore","Effect Spore"],
		["electric_surge","Electric Surge"],
		["electromorphosis","Electromorphosis"],
		["emergency_exit","Emergency Exit"],
		["fairy_aura","Fairy Aura"],
		["filter","Filter"],
		["flame_body","Flame Body"],
		["flare_boost","Flare Boost"],
		["flash_fire","Flash Fire"],
		["flower_gift","Flower Gift"],
		["flower_veil","Flower Veil"],
		["fluffy","Fluffy"],
		["forecast","Forecast"],
		["forewarn","Forewarn"],
		["friend_guard","Friend Guard"],
		["frisk","Frisk"],
		["full_metal_body","Full Metal Body"],
		["fur_coat","Fur Coat"],
		["gale_wings","Gale Wings"],
		["gluttony","Gluttony"],
		["good_as_gold","Good as Gold"],
		["gooey","Gooey"],
		["grass_pelt","Grass Pelt"],
		["grassy_surge","Grassy Surge"],
		["grim_neigh","Grim Neigh"],
		["guard_dog","Guard Dog"],
		["gulp_missile","Gulp Missile"],
		["guts","Guts"],
		["hadron_engine","Hadron Engine"],
		["harvest","Harvest"],
		["healer","Healer"],
		["heatproof","Heatproof"],
		["heavy_metal","Heavy Metal"],
		["honey_gather","Honey Gather"],
		["hospitality","Hospitality"],
		["huge_power","Huge Power"],
		["hunger_switch","Hunger Switch"],
		["hustle","Hustle"],
		["hydration","Hydration"],
		["hyper_cutter","Hyper Cutter"],
		["ice_body","Ice Body"],
		["ice_face","Ice Face"],
		["ice_scales","Ice Scales"],
		["illuminate","Illuminate"],
		["illusion","Illusion"],
		["immunity","Immunity"],
		["imposter","Imposter"],
		["infiltrator","Infiltrator"],
		["innards_out","Innards Out"],
		["inner_focus","Inner Focus"],
		["insomnia","Insomnia"],
		["intimidate","Intimidate"],
		["intrepid_sword","Intrepid Sword"],
		["iron_barbs","Iron Barbs"],
		["iron_fist","Iron Fist"],
		["justified","Justified"],
		["keen_eye","Keen Eye"],
		["klutz","Klutz"],
		["leaf_guard","Leaf Guard"],
		["levitate","Levitate"],
		["libero","Libero"],
		["light_metal","Light Metal"],
		["lightning_rod","Lightning Rod"],
		["limber","Limber"],
		["lingering_aroma","Lingering Aroma"],
		["liquid_ooze","Liquid Ooze"],
		["liquid_voice","Liquid Voice"],
		["long_reach","Long Reach"],
		["magic_bounce","Magic Bounce"],
		["magic_guard","Magic Guard"],
		["magician","Magician"],
		["magma_armor","Magma Armor"],
		["magnet_pull","Magnet Pull"],
		["marvel_scale","Marvel Scale"],
		["mega_launcher","Mega Launcher"],
		["merciless","Merciless"],
		["minus","Minus"],
		["mirror_armor","Mirror Armor"],
		["misty_surge","Misty Surge"],
		["mold_breaker","Mold Breaker"],
		["moody","Moody"],
		["motor_drive","Motor Drive"],
		["moxie","Moxie"],
		["multiscale","Multiscale"],
		["multitype","Multitype"],
		["mummy","Mummy"],
		["mycelium_might","Mycelium Might"],
		["natural_cure","Natural Cure"],
		["neutralizing_gas","Neutralizing Gas"],
		["no_guard","No Guard"],
		["normalize","Normalize"],
		["oblivious","Oblivious"],
		["opportunist","Opportunist"],
		["orichalcum_pulse","Orichalcum Pulse"],
		["overcoat","Overcoat"],
		["overgrow","Overgrow"],
		["own_tempo","Own Tempo"],
		["perish_body","Perish Body"],
		["pickpocket","Pickpocket"],
		["pickup","Pickup"],
		["pixilate","Pixilate"],
		["plus","Plus"],
		["poison_heal","Poison Heal"],
		["poison_point","Poison Point"],
		["poison_puppeteer","Poison Puppeteer"],
		["poison_touch","Poison Touch"],
		["power_construct","Power Construct"],
		["power_spot","Power Spot"],
		["prankster","Prankster"],
		["pressure","Pressure"],
		["prism_armor","Prism Armor"],
		["propeller_tail","Propeller Tail"],
		["protean","Protean"],
		["protosynthesis","Protosynthesis"],
		["psychic_surge","Psychic Surge"],
		["punk_rock","Punk Rock"],
		["pure_power","Pure Power"],
		["purifying_salt","Purifying Salt"],
		["quark_drive","Quark Drive"],
		["queenly_majesty","Queenly Majesty"],
		["quick_feet","Quick Feet"],
		["rks_system","RKS System"],
		["rain_dish","Rain Dish"],
		["rattled","Rattled"],
		["receiver","Receiver"],
		["reckless","Reckless"],
		["refrigerate","Refrigerate"],
		["regenerator","Regenerator"],
		["ripen","Ripen"],
		["rivalry","Rivalry"],
		["rock_head","Rock Head"],
		["rocky_payload","Rocky Payload"],
		["rough_skin","Rough Skin"],
		["run_away","Run Away"],
		["sand_force","Sand Force"],
		["sand_rush","Sand Rush"],
		["sand_spit","Sand Spit"],
		["sand_stream","Sand Stream"],
		["sand_veil","Sand Veil"],
		["sap_sipper","Sap Sipper"],
		["schooling","Schooling"],
		["scrappy","Scrappy"],
		["screen_cleaner","Screen Cleaner"],
		["seed_sower","Seed Sower"],
		["serene_grace","Serene Grace"],
		["shadow_shield","Shadow Shield"],
		["shadow_tag","Shadow Tag"],
		["sharpness","Sharpness"],
		["shed_skin","Shed Skin"],
		["sheer_force","Sheer Force"],
		["shell_armor","Shell Armor"],
		["shield_dust","Shield Dust"],
		["shields_down","Shields Down"],
		["simple","Simple"],
		["skill_link","Skill Link"],
		["slow_start","Slow Start"],
		["slush_rush","Slush Rush"],
		["sniper","Sniper"],
		["snow_cloak","Snow Cloak"],
		["snow_warning","Snow Warning"],
		["solar_power","Solar Power"],
		["solid_rock","Solid Rock"],
		["soul_heart","Soul-Heart"],
		["soundproof","Soundproof"],
		["speed_boost","Speed Boost"],
		["stakeout","Stakeout"],
		["stall","Stall"],
		["stalwart","Stalwart"],
		["stamina","Stamina"],
		["stance_change","Stance Change"],
		["static","Static"],
		["steadfast","Steadfast"],
		["steam_engine","Steam Engine"],
		["steelworker","Steelworker"],
		["steely_spirit","Steely Spirit"],
		["stench","Stench"],
		["sticky_hold","Sticky Hold"],
		["storm_drain","Storm Drain"],
		["strong_jaw","Strong Jaw"],
		["sturdy","Sturdy"],
		["suction_cups","Suction Cups"],
		["super_luck","Super Luck"],
		["supersweet_syrup","Supersweet Syrup"],
		["supreme_overlord","Supreme Overlord"],
		["swarm","Swarm"],
		["sweet_veil","Sweet Veil"],
		["swift_swim","Swift Swim"],
		["sword_of_ruin","Sword of Ruin"],
		["symbiosis","Symbiosis"],
		["synchronize","Synchronize"],
		["tablets_of_ruin","Tablets of Ruin"],
		["tangled_feet","Tangled Feet"],
		["technician","Technician"],
		["telepathy","Telepathy"],
		["tera_shift","Tera Shift"],
		["teravolt","Teravolt"],
		["thermal_exchange","Thermal Exchange"],
		["thick_fat","Thick Fat"],
		["tinted_lens","Tinted Lens"],
		["torrent","Torrent"],
		["tough_claws","Tough Claws"],
		["toxic_boost","Toxic Boost"],
		["toxic_chain","Toxic Chain"],
		["toxic_debris","Toxic Debris"],
		["trace","Trace"],
		["transistor","Transistor"],
		["triage","Triage"],
		["truant","Truant"],
		["turboblaze","Turboblaze"],
		["unaware","Unaware"],
		["unburden","Unburden"],
		["unnerve","Unnerve"],
		["unseen_fist","Unseen Fist"],
		["vessel_of_ruin","Vessel of Ruin"],
		["victory_star","Victory Star"],
		["vital_spirit","Vital Spirit"],
		["volt_absorb","Volt Absorb"],
		["wandering_spirit","Wandering Spirit"],
		["water_absorb","Water Absorb"],
		["water_bubble","Water Bubble"],
		["water_compaction","Water Compaction"],
		["water_veil","Water Veil"],
		["weak_armor","Weak Armor"],
		["well_baked_body","Well-Baked Body"],
		["white_smoke","White Smoke"],
		["wimp_out","Wimp Out"],
		["wind_power","Wind Power"],
		["wind_rider","Wind Rider"],
		["wonder_guard","Wonder Guard"],
		["wonder_skin","Wonder Skin"],
		["zen_mode","Zen Mode"],
		["zero_to_hero","Zero to Hero"],
	]),
	types:table(["","name","colour"],[
		["","",""],
		["normal","Normal","#9a9a72"],
		["fire","Fire","#e8682c"],
		["water","Water","#4a7fe0"],
		["electric","Electric","#f2c623"],
		["grass","Grass","#5cab3c"],
		["ice","Ice","#7fd0d4"],
		["fighting","Fighting","#b8322a"],
		["poison","Poison","#96409a"],
		["ground","Ground","#d2ae55"],
		["flying","Flying","#9c8ce8"],
		["psychic","Psychic","#ee5586"],
		["bug","Bug","#9aab20"],
		["rock","Rock","#a8923a"],
		["ghost","Ghost","#665292"],
		["dragon","Dragon","#5f3fe0"],
		["dark","Dark","#5f4c40"],
		["steel","Steel","#a2a6bc"],
		["fairy","Fairy","#e892b8"],
	]),
	activities:table(["","name","energy"],[["","",0],["idle","Idle",50],["sleep","Sleep",0],["search","Search",-10],["synthesis","Synthesis",0],["busy","Something else",0]]),
	poisons:table(["","name","damage"],[["","",0],["poisoned","Poisoned",30],["badly_poisoned","Badly poisoned",50]]),
	held_items:table(["","name","lingering_factor","feeds_every"],[
		["","",1,0],
		["leftovers","Leftovers",1,2],
		["cleanse_tag","Cleanse Tag",divide(1,2),0],
		["pure_incense","Pure Incense",divide(1,2),0],
		["other","Other",1,0],
	]),
	foods:table(["","name","fullness","found_on"],[
		["","",0,0],
		["berry","Berry",1,6],
		["apple","Apple",3,12],
		["big_apple","Big Apple",5,17],
		["perfect_apple","Perfect Apple",10,20],
		["regrown_berry","Berry from Recycle or Harvest",0,0],
	]),
	traits:table(["","name","of_species","of_types","of_abilities","is_sense","effect","most_fullness","most_hydration","makes_food","rain_hydration","sun_hydration","sleep_delay","sluggish_delay","sleep_healing","idle_healing","drains"],[
		["","",[],[],[],false,"",0,0,0,0,0,0,0,0,0,0],
		["food_maker","Food maker",["chansey","blissey","tropius","exeggutor","brattler","malaconda"],[],[],false,"Makes a food worth 1 fullness for another Pok\u00e9mon. It holds one at a time, and makes the next at dawn.",0,0,1,0,0,0,0,0,0,0],
		["hump","Hump",["numel","camerupt"],[],[],false,"Holds 15 fullness and 15 hydration.",15,15,0,0,0,0,0,0,0,0],
		["succulent","Succulent",["cacnea","cacturne","maractus"],[],[],false,"Holds 20 hydration.",0,20,0,0,0,0,0,0,0,0],
		["solar","Solar",["helioptile","heliolisk"],[],[],false,"Can feed by Synthesis without knowing the move.",0,0,0,0,0,0,0,0,0,0],
		["life_drain","Life drain",[],["ghost"],[],false,"Can drain 25 HP from a willing organic Pok\u00e9mon, to gain 1 fullness and hydration.",0,0,0,0,0,0,0,0,0,25],
		["rain_drinker","Rain drinker",[],[],["rain_dish","hydration"],false,"Gains 2 hydration in a round of rain.",0,0,0,2,0,0,0,0,0,0],
		["dry_skin","Dry Skin",[],[],["dry_skin"],false,"Gains 3 hydration in a round of rain, and loses 1 more in sun.",0,0,0,3,-1,0,0,0,0,0],
		["insomnia","Insomnia",[],[],["insomnia"],false,"Lasts 2 rounds longer without sleep, but must wait 1 longer to sleep again.",0,0,0,0,0,1,2,0,0,0],
		["vital_spirit","Vital Spirit",[],[],["vital_spirit"],false,"Lasts 2 rounds longer without sleep, but must wait 1 longer to sleep again.",0,0,0,0,0,1,2,0,0,0],
		["regenerator","Regenerator",[],[],["regenerator"],false,"Heals 40 HP asleep, and 20 in an idle round.",0,0,0,0,0,0,0,40,20,0],
		["magic_guard","Magic Guard",[],[],["magic_guard"],false,"Takes no damage from weather, burns or poison.",0,0,0,0,0,0,0,0,0,0],
		["immunity","Immunity",[],[],["immunity"],false,"Takes no damage from poison.",0,0,0,0,0,0,0,0,0,0],
		["aura_sight","Aura sight",["riolu","lucario"],[],[],true,"Sees every Pok\u00e9mon nearby by its aura, whatever hides it.",0,0,0,0,0,0,0,0,0,0],
		["keen_hearing","Keen hearing",["zubat","golbat","crobat","whismur","loudred","exploud","woobat","swoobat","noibat","noivern"],[],[],true,"Hears anything approach, and from where, unless something louder is near.",0,0,0,0,0,0,0,0,0,0],
		["echolocation","Echolocation",["zubat","golbat","crobat","woobat","swoobat","noibat","noivern"],[],[],true,"Finds its way in the dark by sound.",0,0,0,0,0,0,0,0,0,0],
		["foreboding","Foreboding",["absol"],[],[],true,"Knows when trouble is coming.",0,0,0,0,0,0,0,0,0,0],
		["water_sight","Water sight",[],["water"],[],true,"Sees clearly through rain and water.",0,0,0,0,0,0,0,0,0,0],
		["sand_sight","Sand sight",[],["rock"],[],true,"Sees clearly through a sandstorm.",0,0,0,0,0,0,0,0,0,0],
		["hail_sight","Hail sight",[],["ice"],[],true,"Sees clearly through hail.",0,0,0,0,0,0,0,0,0,0],
		["night_sight","Night sight",[],["dark","ghost"],[],true,"Sees perfectly in the dark.",0,0,0,0,0,0,0,0,0,0],
		["telepathy","Telepathy",[],[],["telepathy"],true,"Senses that other Pok\u00e9mon are near and what they intend, but not where they are.",0,0,0,0,0,0,0,0,0,0],
		["tremor_sense","Tremor sense",[],["ground"],[],true,"Feels faint tremors and their direction, which gives away other Pok\u00e9mon. They can evade it.",0,0,0,0,0,0,0,0,0,0],
		["magnet_pull","Magnet Pull",[],[],["magnet_pull"],true,"Senses where the area's Steel and Electric types are, and what state they are in.",0,0,0,0,0,0,0,0,0,0],
	]),
	difficulties:table(["","name","map_size","dungeons","bag","bag_capacity","reward_factor","forage","danger","wildlife","land"],[
		["","",0,0,"",0,0,0,0,"",""],
		["normal","Normal",10,2,"Training Bag",15,1,0,0,"young","Food and water are plentiful. Wild Pok\u00e9mon are weak, and know their level-up and egg moves."],
		["hard","Hard",15,3,"Legendary Bag",25,2,-3,2,"any","Food and water take some finding. Wild Pok\u00e9mon are fairly strong, and know tutor and event moves too."],
		["insane","Insane",20,4,"Uber Bag",40,4,-6,4,"grown","Food and water are scarce. Wild Pok\u00e9mon are strong, and know every move that they can."],
	]),
	times_of_day:table(["","name","colour"],[["","",""],["morning","Morning","#f2c623"],["afternoon","Afternoon","#7fd0d4"],["evening","Evening","#e8682c"],["night","Night","#3b3f7a"]]),
	weathers:table(["","name","damage","spares","synthesis","rolled_on","colour"],[
		["","",0,[],2,0,""],
		["clear","Clear",0,[],2,1,"#7fd0d4"],
		["rain","Rain",0,[],1,12,"#4a7fe0"],
		["sun","Sun",0,[],3,16,"#f2c623"],
		["hail","Hail",30,["ice"],2,20,"#a2a6bc"],
		["sandstorm","Sandstorm",30,["rock","ground","steel"],2,20,"#d2ae55"],
	]),
	moods:table(["","name","rolled_on","attacks","manner"],[
		["","",0,false,""],
		["indifferent","Indifferent",1,false,"It goes about its business."],
		["curious","Curious",12,false,"It follows the party for a closer look."],
		["troubled","Troubled",15,false,"It has a problem of its own, and might welcome help."],
		["frightened","Frightened",17,true,"It attacks unless the party calms it or backs away."],
		["hungry","Hungry",19,true,"It attacks unless it is fed."],
		["territorial","Territorial",20,true,"It attacks unless the party leaves."],
	]),
	headings:table(["","name","east","south"],[
		["","",0,0],
		["northwest","NW",-1,-1],
		["north","N",0,-1],
		["northeast","NE",1,-1],
		["west","W",-1,0],
		["stay","Stay",0,0],
		["east","E",1,0],
		["southwest","SW",-1,1],
		["south","S",0,1],
		["southeast","SE",1,1],
	]),
	grounds:table(["","name","rounds"],[["","",0],["open","Open",1],["difficult","Difficult",2],["impassable","Impassable",0]]),
	starting_places:table(["","name","across","down"],[
		["","",0,0],
		["northwest","North-west",divide(1,5),divide(1,5)],
		["northeast","North-east",divide(9,10),divide(1,5)],
		["southwest","South-west",divide(1,5),divide(9,10)],
		["southeast","South-east",divide(9,10),divide(9,10)],
	]),
	map_marks:table([""],[[""],["party"],["dungeon"],["looted"],["explored"],["recent"],["difficult"],["impassable"]]),
};
const FUNCTIONS={
	food_space:(c,$filling)=>floor(sqrt($filling)),
	square:(c,$across,$down)=>"("+digits($across)+","+digits($down)+")",
	square_number:(c,$across,$down)=>add(multiply(subtract($down,1),c.get("map_size")),$across),
	ground_at:(c,$across,$down)=>otherwise(nth(c.items("terrain").filter(($patch)=>same(fieldOf($patch,"patch_x",0),$across)&&same(fieldOf($patch,"patch_y",0),$down)).map(($patch)=>fieldOf($patch,"kind","")),1,""),()=>"open"),
	site_at:(c,$across,$down)=>nth(c.items("sites").filter(($site)=>same(fieldOf($site,"site_x",0),$across)&&same(fieldOf($site,"site_y",0),$down)),1,null),
	map_mark:(c,$across,$down)=>((c.get("started")&&same($across,c.get("party_x")))&&same($down,c.get("party_y")))?"party":(truth(FUNCTIONS.site_at(c,$across,$down))?((fieldOf(FUNCTIONS.site_at(c,$across,$down),"claimed",false)||fieldOf(FUNCTIONS.site_at(c,$across,$down),"looted_lately",false))?"looted":"dungeon"):(same(FUNCTIONS.ground_at(c,$across,$down),"impassable")?"impassable":(same(FUNCTIONS.ground_at(c,$across,$down),"difficult")?"difficult":(c.get("trail").includes(FUNCTIONS.square(c,$across,$down))?"explored":(c.get("recent_trail").includes(FUNCTIONS.square(c,$across,$down))?"recent":""))))),
	dungeon_mark:(c,$across,$down)=>(same($across,c.get("room_x"))&&same($down,c.get("room_y")))?"party":(c.get("dungeon_trail").includes(FUNCTIONS.square(c,$across,$down))?"explored":""),
	still_to_wait:(c,$wait,$passed)=>highest([0,subtract(otherwise($wait,()=>3),$passed)]),
	months:(c,$number)=>digits($number)+" more month"+(same($number,1)?"":"s"),
	weather_damage:(c,$member,$sky)=>((among("magic_guard",fieldOf($member,"properties",[]))||among(TABLES.pokedex.cell(fieldOf($member,"species",""),"type1"),TABLES.weathers.cell($sky,"spares")))||among(TABLES.pokedex.cell(fieldOf($member,"species",""),"type2"),TABLES.weathers.cell($sky,"spares")))?0:TABLES.weathers.cell($sky,"damage"),
	lingering:(c,$member,$damage)=>among("magic_guard",fieldOf($member,"properties",[]))?0:floor(multiply($damage,TABLES.held_items.cell(fieldOf($member,"held",""),"lingering_factor"))),
	cause:(c,$amount,$why)=>(!same($amount,0))?($why+" "+signed($amount)):"",
	change:(c,$what,$before,$after,$causes)=>(!same($before,$after))?($what+" "+digits($before)+" \u2192 "+digits($after)+" ("+$causes.filter(Boolean).join(", ")+")"):"",
};
const RULES={
	build:"f6eda3d9b646",
	name:"Explorer",
	version:"1.1",
	attributes:{
		character_name:{label:"Name",type:TEXT,default:""},
		bag_capacity:{
			label:"Bag CC",
			type:INTEGER,
			default:0,
			min:0,
			reads:["country","difficulty","under_way"],
			follow:c=>TABLES.difficulties.cell(c.get("under_way")?c.get("country"):c.get("difficulty"),"bag_capacity"),
			fleeting:true,
			flag:"rp_flag_bag_capacity",
		},
		bag_used:{
			reads:["bag","bag.count","bag.space"],
			kept:readNumber,
			formula:c=>sum(c.items("bag").map(($thing)=>multiply(fieldOf($thing,"space",0),fieldOf($thing,"count",0)))),
		},
		difficulty:{label:"Difficulty",type:CHOICE,default:"normal",table:TABLES.difficulties,flag:"rp_flag_difficulty"},
		map_difficulty:{label:"Difficulty at the start",type:CHOICE,default:"",table:TABLES.difficulties,optional:true,flag:"rp_flag_map_difficulty"},
		country:{reads:["difficulty","map_difficulty"],formula:c=>otherwise(c.get("map_difficulty"),()=>c.get("difficulty"))},
		map_size:{reads:["country"],formula:c=>TABLES.difficulties.cell(c.get("country"),"map_size")},
		dungeons:{reads:["country"],formula:c=>TABLES.difficulties.cell(c.get("country"),"dungeons")},
		started:{label:"Started",type:BOOLEAN,default:false},
		ended:{label:"Rewards paid",type:BOOLEAN,default:false},
		rounds_played:{label:"Rounds played",type:INTEGER,default:0,min:0,flag:"rp_flag_rounds_played"},
		last_round:{formula:c=>multiply(7,TABLES.times_of_day.ids.length)},
		day:{reads:["rounds_played"],formula:c=>lowest([7,add(1,floor(divide(c.get("rounds_played"),TABLES.times_of_day.ids.length)))])},
		time_of_day:{reads:["rounds_played"],formula:c=>nth(TABLES.times_of_day.ids,add(1,modulo(c.get("rounds_played"),TABLES.times_of_day.ids.length)),"")},
		over:{reads:["ended","last_round","rounds_played"],formula:c=>c.get("ended")||(compare(c.get("rounds_played"),c.get("last_round"))>=0)},
		under_way:{reads:["over","started"],formula:c=>c.get("started")&&(!c.get("over"))},
		journal:{label:"Journal",type:TEXT,default:""},
		areas:{label:"Areas explored",type:INTEGER,default:0,min:0,flag:"rp_flag_areas"},
		battles_won:{label:"Battles won",type:INTEGER,default:0,min:0,flag:"rp_flag_battles_won"},
		artifacts:{label:"Artifacts",type:INTEGER,default:0,min:0,flag:"rp_flag_artifacts"},
		fighter_rounds:{label:"Pok\u00e9mon in combat, over all its rounds",type:INTEGER,default:0,min:0,flag:"rp_flag_fighter_rounds"},
		koc:{
			reads:["areas","artifacts","battles_won","country"],
			formula:c=>multiply(add(add(multiply(1,c.get("areas")),multiply(1,c.get("battles_won"))),multiply(3,c.get("artifacts"))),TABLES.difficulties.cell(c.get("country"),"reward_factor")),
		},
		cc:{
			reads:["areas","artifacts","country"],
			formula:c=>multiply(add(multiply(1,c.get("areas")),multiply(5,c.get("artifacts"))),TABLES.difficulties.cell(c.get("country"),"reward_factor")),
		},
		uc:{
			reads:["country","fighter_rounds","rounds_played"],
			formula:c=>multiply(add(multiply(1,c.get("rounds_played")),multiply(divide(1,2),c.get("fighter_rounds"))),TABLES.difficulties.cell(c.get("country"),"reward_factor")),
		},
		party_x:{label:"Column",type:INTEGER,default:1,min:1,flag:"rp_flag_party_x"},
		party_y:{label:"Row",type:INTEGER,default:1,min:1,flag:"rp_flag_party_y"},
		trail:{label:"Squares explored",type:TEXT,default:""},
		heading:{label:"Heading",type:CHOICE,default:"stay",table:TABLES.headings,flag:"rp_flag_heading"},
		next_x:{reads:["heading","party_x"],formula:c=>add(c.get("party_x"),TABLES.headings.cell(c.get("heading"),"east"))},
		next_y:{reads:["heading","party_y"],formula:c=>add(c.get("party_y"),TABLES.headings.cell(c.get("heading"),"south"))},
		square_ahead:{reads:["next_x","next_y"],formula:c=>FUNCTIONS.square(c,c.get("next_x"),c.get("next_y"))},
		ground:{
			label:"Ground ahead",
			type:CHOICE,
			default:"open",
			table:TABLES.grounds,
			reads:["next_x","next_y","square_ahead","terrain","terrain.kind","terrain.patch_x","terrain.patch_y"],
			follow:c=>FUNCTIONS.ground_at(c,c.get("next_x"),c.get("next_y")),
			fleeting:true,
			editsFor:c=>c.get("square_ahead"),
			flag:"rp_flag_ground",
		},
		bypass:{
			label:"A move gets us past it",
			type:BOOLEAN,
			default:false,
			reads:["square_ahead"],
			follow:c=>false,
			fleeting:true,
			editsFor:c=>c.get("square_ahead"),
			unstored:"0",
		},
		explored_lately:{
			label:"Explored in the last 3 months",
			type:BOOLEAN,
			default:false,
			reads:["recent_trail","square_ahead"],
			follow:c=>c.get("recent_trail").includes(c.get("square_ahead")),
			fleeting:true,
			editsFor:c=>c.get("square_ahead"),
		},
		crossed:{label:"Rounds spent crossing",type:INTEGER,default:0,min:0,flag:"rp_flag_crossed"},
		crossing:{label:"The square being crossed",type:TEXT,default:""},
		in_dungeon:{label:"In dungeon",type:BOOLEAN,default:false},
		room_x:{label:"Room x",type:INTEGER,default:1,min:1,flag:"rp_flag_room_x"},
		room_y:{label:"Room y",type:INTEGER,default:1,min:1,flag:"rp_flag_room_y"},
		dungeon_trail:{label:"Dungeon trail",type:TEXT,default:""},
		new_map:{label:"Draw a new map",type:BOOLEAN,default:false},
		same_map:{reads:["country","difficulty","new_map","started"],formula:c=>(c.get("started")&&same(c.get("difficulty"),c.get("country")))&&(!c.get("new_map"))},
		recent_trail:{label:"Squares explored on recent expeditions",type:TEXT,default:""},
		fresh_trail:{label:"Squares first explored on this expedition",type:TEXT,default:""},
		weather:{label:"Weather",type:CHOICE,default:"clear",table:TABLES.weathers,flag:"rp_flag_weather"},
		weather_ahead:{
			label:"Weather ahead",
			type:CHOICE,
			default:"clear",
			table:TABLES.weathers,
			reads:["square_ahead","weather"],
			follow:c=>c.get("weather"),
			fleeting:true,
			editsFor:c=>c.get("square_ahead"),
			flag:"rp_flag_weather_ahead",
		},
		weather_each_round:{label:"Roll the weather after every round",type:BOOLEAN,default:false,isSetting:true},
		rp_when_1:{reads:["under_way"],formula:c=>c.get("under_way")},
		rp_words_2:{reads:["day","time_of_day"],formula:c=>"Day "+digits(c.get("day"))+", "+TABLES.times_of_day.cell(c.get("time_of_day"),"name")},
		rp_tint_3:{reads:["time_of_day"],formula:c=>TABLES.times_of_day.cell(c.get("time_of_day"),"colour")},
		rp_when_4:{reads:["ended","started"],formula:c=>c.get("started")&&(!c.get("ended"))},
		rp_number_5:{reads:["last_round"],formula:c=>c.get("last_round")},
		rp_marks_6:{reads:["last_round"],formula:c=>clamp(floor(c.get("last_round")),0,40)},
		rp_when_7:{reads:["last_round","rounds_played"],formula:c=>(compare(c.get("rounds_played"),c.get("last_round"))>0)||(compare(c.get("last_round"),40)>0)},
		rp_when_8:{reads:["over","started"],formula:c=>(!c.get("started"))&&(!c.get("over"))},
		rp_words_9:{formula:c=>"Choose a difficulty, add up to "+digits(3)+" Pok\u00e9mon, pack the bag, then press Start expedition."},
		rp_when_10:{reads:["over"],formula:c=>c.get("over")},
		rp_words_11:{
			reads:["cc","koc","uc"],
			formula:c=>"The expedition is over: "+digits(c.get("koc"))+" KOC for each Pok\u00e9mon, "+digits(c.get("cc"))+" CC and "+digits(c.get("uc"))+" UC.",
		},
		rp_when_12:{
			reads:["map_size","party_x","party_y","under_way"],
			formula:c=>c.get("under_way")&&(compare(highest([c.get("party_x"),c.get("party_y")]),c.get("map_size"))>0),
		},
		rp_when_13:{reads:["under_way"],formula:c=>!c.get("under_way")},
		rp_when_14:{reads:["country","difficulty","started"],formula:c=>c.get("started")&&same(c.get("difficulty"),c.get("country"))},
		rp_words_15:{reads:["difficulty"],formula:c=>TABLES.difficulties.cell(c.get("difficulty"),"land")},
		rp_when_16:{reads:["same_map","started"],formula:c=>c.get("started")&&(!c.get("same_map"))},
		rp_words_17:{reads:["country"],formula:c=>"Starting will replace this "+TABLES.difficulties.cell(c.get("country"),"name")+" map, and all that is known of it."},
		rp_when_18:{reads:["in_dungeon","started"],formula:c=>c.get("started")&&((!c.get("in_dungeon"))||c.get("in_dungeon"))},
		rp_when_19:{reads:["in_dungeon"],formula:c=>!c.get("in_dungeon")},
		rp_map_20:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[1].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_21:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[2].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_22:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[3].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_23:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[4].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_24:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[5].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_25:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[6].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_26:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[7].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_27:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[8].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_28:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[9].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_29:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[10].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_30:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[11].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_31:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[12].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_32:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[13].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_33:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[14].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_34:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[15].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_35:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[16].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_36:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[17].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_37:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[18].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_38:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[19].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_39:{
			reads:["map_size","party_x","party_y","recent_trail","sites","sites.claimed","sites.looted_lately","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail"],
			formula:c=>[20].filter(($y)=>compare($y,c.get("map_size"))<=0).map(($y)=>range(1,clamp(c.get("map_size"),0,20)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.map_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_when_40:{reads:["in_dungeon"],formula:c=>c.get("in_dungeon")},
		rp_map_41:{
			reads:["dungeon_trail","room_x","room_y"],
			formula:c=>[1].filter(($y)=>compare($y,9)<=0).map(($y)=>range(1,clamp(9,0,9)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.dungeon_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_42:{
			reads:["dungeon_trail","room_x","room_y"],
			formula:c=>[2].filter(($y)=>compare($y,9)<=0).map(($y)=>range(1,clamp(9,0,9)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.dungeon_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_43:{
			reads:["dungeon_trail","room_x","room_y"],
			formula:c=>[3].filter(($y)=>compare($y,9)<=0).map(($y)=>range(1,clamp(9,0,9)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.dungeon_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_44:{
			reads:["dungeon_trail","room_x","room_y"],
			formula:c=>[4].filter(($y)=>compare($y,9)<=0).map(($y)=>range(1,clamp(9,0,9)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.dungeon_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_45:{
			reads:["dungeon_trail","room_x","room_y"],
			formula:c=>[5].filter(($y)=>compare($y,9)<=0).map(($y)=>range(1,clamp(9,0,9)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.dungeon_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_46:{
			reads:["dungeon_trail","room_x","room_y"],
			formula:c=>[6].filter(($y)=>compare($y,9)<=0).map(($y)=>range(1,clamp(9,0,9)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.dungeon_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_47:{
			reads:["dungeon_trail","room_x","room_y"],
			formula:c=>[7].filter(($y)=>compare($y,9)<=0).map(($y)=>range(1,clamp(9,0,9)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.dungeon_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_48:{
			reads:["dungeon_trail","room_x","room_y"],
			formula:c=>[8].filter(($y)=>compare($y,9)<=0).map(($y)=>range(1,clamp(9,0,9)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.dungeon_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_map_49:{
			reads:["dungeon_trail","room_x","room_y"],
			formula:c=>[9].filter(($y)=>compare($y,9)<=0).map(($y)=>range(1,clamp(9,0,9)).map(($x)=>","+digits($x)+":"+digits(TABLES.map_marks.ids.indexOf(FUNCTIONS.dungeon_mark(c,$x,$y))+1)+",").filter(Boolean).join("")).filter(Boolean).join(""),
		},
		rp_tint_50:{reads:["weather"],formula:c=>TABLES.weathers.cell(c.get("weather"),"colour")},
		rp_when_51:{reads:["heading","in_dungeon"],formula:c=>(!same(c.get("heading"),"stay"))&&(!c.get("in_dungeon"))},
		rp_words_52:{
			reads:["heading","in_dungeon","next_x","next_y"],
			formula:c=>same(c.get("heading"),"stay")?"Each Pok\u00e9mon does its activity this round.":(c.get("in_dungeon")?"Step moves at once, for free.":("Everyone moves to column "+digits(c.get("next_x"))+", row "+digits(c.get("next_y"))+", for "+digits(15)+" energy a round.")),
		},
		rp_when_53:{
			reads:["sites","sites.is_here","under_way"],
			formula:c=>c.get("under_way")&&c.items("sites").map(($site)=>fieldOf($site,"is_here",false)).some(truth),
		},
		rp_when_61:{reads:["party"],formula:c=>compare(c.items("party").length,3)>0},
		rp_words_62:{formula:c=>"A trainer brings at most "+digits(3)+" Pok\u00e9mon."},
		rp_number_94:{reads:["bag_capacity"],formula:c=>c.get("bag_capacity")},
		rp_marks_95:{reads:["bag_capacity"],formula:c=>clamp(floor(c.get("bag_capacity")),0,40)},
		rp_when_96:{reads:["bag_capacity","bag_used"],formula:c=>(compare(c.get("bag_used"),c.get("bag_capacity"))>0)||(compare(c.get("bag_capacity"),40)>0)},
		rp_when_97:{reads:["bag_capacity","bag_used"],formula:c=>compare(c.get("bag_used"),c.get("bag_capacity"))>0},
		rp_when_99:{reads:["over"],formula:c=>!c.get("over")},
		rp_words_100:{
			reads:["country"],
			formula:c=>TABLES.difficulties.cell(c.get("country"),"name")+" multiplies the rewards by "+digits(TABLES.difficulties.cell(c.get("country"),"reward_factor"))+".",
		},
		pack_food:{type:CHOICE,default:"berry",table:TABLES.foods,flag:"rp_flag_pack_food",isInput:true},
		pack_number:{type:INTEGER,default:1,min:1,flag:"rp_flag_pack_number",isInput:true},
		start_months_away:{type:INTEGER,default:3,min:0,flag:"rp_flag_start_months_away",isInput:true},
		record_battle_combat_rounds:{type:INTEGER,default:1,min:1,flag:"rp_flag_record_battle_combat_rounds",isInput:true},
		record_battle_fighters:{type:INTEGER,default:2,min:1,flag:"rp_flag_record_battle_fighters",isInput:true},
		record_battle_won:{type:BOOLEAN,default:true,isInput:true},
		roll_encounter_habitat:{type:CHOICE,default:"",table:TABLES.types,optional:true,flag:"rp_flag_roll_encounter_habitat",isInput:true},
		roll_encounter_certain:{type:BOOLEAN,default:false,isInput:true},
	},
	lists:{
		bag:{
			label:"Bag",
			ordered:true,
			fields:{
				title:{label:"Item",type:TEXT,default:"",own:["bag.food"],follow:(c,$row)=>TABLES.foods.cell($row.get("food"),"name")},
				food:{label:"Food",type:CHOICE,default:"",table:TABLES.foods,optional:true,flag:"rp_flag_food"},
				fills:{
					label:"Fullness",
					type:INTEGER,
					default:0,
					min:0,
					own:["bag.food"],
					follow:(c,$row)=>TABLES.foods.cell($row.get("food"),"fullness"),
					flag:"rp_flag_fills",
				},
				space:{
					label:"CC each",
					type:INTEGER,
					default:0,
					min:0,
					own:["bag.fills"],
					follow:(c,$row)=>(compare($row.get("fills"),0)>0)?FUNCTIONS.food_space(c,$row.get("fills")):1,
					flag:"rp_flag_space",
				},
				count:{label:"Count",type:INTEGER,default:1,min:0,flag:"rp_flag_count"},
				rp_when_98:{own:["bag.fills"],formula:(c,$row)=>compare($row.get("fills"),0)>0},
			},
		},
		terrain:{
			label:"Known ground",
			ordered:true,
			fields:{
				patch_x:{label:"Column",type:INTEGER,default:1,min:1,flag:"rp_flag_patch_x"},
				patch_y:{label:"Row",type:INTEGER,default:1,min:1,flag:"rp_flag_patch_y"},
				kind:{label:"Ground",type:CHOICE,default:"difficult",table:TABLES.grounds,flag:"rp_flag_kind"},
			},
		},
		hidden_sites:{
			label:"Dungeons not yet found",
			ordered:true,
			secret:true,
			fields:{
				hidden_x:{label:"Column",type:INTEGER,default:0,flag:"rp_flag_hidden_x"},
				hidden_y:{label:"Row",type:INTEGER,default:0,flag:"rp_flag_hidden_y"},
			},
		},
		sites:{
			label:"Dungeons found",
			ordered:true,
			fields:{
				site_name:{label:"Dungeon",type:TEXT,default:""},
				site_x:{label:"Column",type:INTEGER,default:1,min:1,flag:"rp_flag_site_x"},
				site_y:{label:"Row",type:INTEGER,default:1,min:1,flag:"rp_flag_site_y"},
				boss:{label:"Boss",type:TEXT,default:""},
				usual_hp:{label:"Its usual HP",type:INTEGER,default:100,min:1,flag:"rp_flag_usual_hp"},
				boss_hp:{own:["sites.usual_hp"],formula:(c,$row)=>add($row.get("usual_hp"),20)},
				beaten:{label:"Boss beaten",type:BOOLEAN,default:false},
				artifact:{label:"Artifact",type:TEXT,default:""},
				claimed:{label:"Artifact taken",type:BOOLEAN,default:false},
				looted_lately:{label:"Looted in the last 3 months",type:BOOLEAN,default:false},
				artifact_wait:{label:"Months until the artifact is back",type:INTEGER,default:0,min:0,flag:"rp_flag_artifact_wait"},
				boss_wait:{label:"Months until the boss is back",type:INTEGER,default:0,min:0,flag:"rp_flag_boss_wait"},
				is_here:{
					reads:["party_x","party_y"],
					own:["sites.site_x","sites.site_y"],
					formula:(c,$row)=>same($row.get("site_x"),c.get("party_x"))&&same($row.get("site_y"),c.get("party_y")),
				},
				rp_when_54:{reads:["in_dungeon"],formula:(c,$row)=>!c.get("in_dungeon")},
				rp_when_55:{reads:["in_dungeon"],formula:(c,$row)=>c.get("in_dungeon")},
				rp_when_56:{
					reads:["in_dungeon"],
					own:["sites.claimed","sites.looted_lately"],
					formula:(c,$row)=>(c.get("in_dungeon")&&(!$row.get("claimed")))&&(!$row.get("looted_lately")),
				},
				rp_when_57:{own:["sites.claimed"],formula:(c,$row)=>$row.get("claimed")},
				rp_when_58:{own:["sites.looted_lately"],formula:(c,$row)=>$row.get("looted_lately")},
				rp_words_59:{own:["sites.artifact_wait"],formula:(c,$row)=>"Empty for "+FUNCTIONS.months(c,FUNCTIONS.still_to_wait(c,$row.get("artifact_wait"),0))},
				rp_when_60:{own:["sites.is_here"],formula:(c,$row)=>$row.get("is_here")},
			},
		},
		party:{
			label:"Party",
			ordered:true,
			fields:{
				nickname:{label:"Name",type:TEXT,default:"",own:["party.species"],follow:(c,$row)=>TABLES.pokedex.cell($row.get("species"),"name")},
				species:{label:"Species",type:CHOICE,default:"",table:TABLES.pokedex,optional:true,flag:"rp_flag_species"},
				ability:{label:"Ability",type:CHOICE,default:"",table:TABLES.game_abilities,optional:true,flag:"rp_flag_ability"},
				second_ability:{label:"Second ability",type:CHOICE,default:"",table:TABLES.game_abilities,optional:true,flag:"rp_flag_second_ability"},
				activity:{label:"Activity",type:CHOICE,default:"idle",table:TABLES.activities,flag:"rp_flag_activity"},
				held:{label:"Held item",type:CHOICE,default:"",table:TABLES.held_items,optional:true,flag:"rp_flag_held"},
				size_class:{label:"Size class",type:INTEGER,default:1,min:0,flag:"rp_flag_size_class"},
				full_hp:{label:"Full HP",type:INTEGER,default:100,min:1,flag:"rp_flag_full_hp"},
				full_energy:{label:"Full energy",type:INTEGER,default:100,min:1,flag:"rp_flag_full_energy"},
				inorganic:{
					label:"Inorganic",
					type:BOOLEAN,
					default:false,
					own:["party.species"],
					follow:(c,$row)=>(same(TABLES.pokedex.cell($row.get("species"),"gender"),"genderless")&&same(TABLES.pokedex.cell($row.get("species"),"standing"),"ordinary"))&&(!among($row.get("species"),["staryu","starmie"])),
					fleeting:true,
				},
				properties:{
					own:["party.ability","party.second_ability","party.species"],
					formula:(c,$row)=>TABLES.traits.ids.filter(($trait)=>(((among($row.get("species"),TABLES.traits.cell($trait,"of_species"))||among(TABLES.pokedex.cell($row.get("species"),"type1"),TABLES.traits.cell($trait,"of_types")))||among(TABLES.pokedex.cell($row.get("species"),"type2"),TABLES.traits.cell($trait,"of_types")))||among($row.get("ability"),TABLES.traits.cell($trait,"of_abilities")))||among($row.get("second_ability"),TABLES.traits.cell($trait,"of_abilities"))),
					text:(c,$row)=>$row.get("properties").map(($item)=>TABLES.traits.cell($item,"name")).filter(Boolean).join(", "),
				},
				senses:{
					own:["party.properties"],
					formula:(c,$row)=>$row.get("properties").filter(($trait)=>TABLES.traits.cell($trait,"is_sense")),
					text:(c,$row)=>$row.get("senses").map(($item)=>TABLES.traits.cell($item,"name")).filter(Boolean).join(", "),
				},
				hp:{label:"HP",type:NUMBER,default:0,min:0,pool:true,own:["party.hp_max"],follow:(c,$row)=>$row.get("hp_max"),flag:"rp_flag_hp"},
				hp_max:{own:["party.full_hp"],formula:(c,$row)=>higher(0,$row.get("full_hp"))},
				energy:{label:"Energy",type:NUMBER,default:0,min:0,pool:true,own:["party.energy_max"],follow:(c,$row)=>$row.get("energy_max"),flag:"rp_flag_energy"},
				energy_max:{own:["party.full_energy"],formula:(c,$row)=>higher(0,$row.get("full_energy"))},
				fullness:{
					label:"Fullness",
					type:NUMBER,
					default:0,
					min:0,
					pool:true,
					own:["party.fullness_max"],
					follow:(c,$row)=>$row.get("fullness_max"),
					flag:"rp_flag_fullness",
				},
				fullness_max:{
					own:["party.properties"],
					formula:(c,$row)=>higher(0,highest([10,highest($row.get("properties").map(($trait)=>TABLES.traits.cell($trait,"most_fullness")))])),
				},
				hydration:{
					label:"Hydration",
					type:NUMBER,
					default:0,
					min:0,
					pool:true,
					own:["party.hydration_max"],
					follow:(c,$row)=>$row.get("hydration_max"),
					flag:"rp_flag_hydration",
				},
				hydration_max:{
					own:["party.properties"],
					formula:(c,$row)=>higher(0,highest([10,highest($row.get("properties").map(($trait)=>TABLES.traits.cell($trait,"most_hydration")))])),
				},
				burned:{label:"Burned",type:BOOLEAN,default:false},
				poison:{label:"Poison",type:CHOICE,default:"",table:TABLES.poisons,optional:true,flag:"rp_flag_poison"},
				awake:{label:"Rounds awake",type:INTEGER,default:0,min:0,flag:"rp_flag_awake"},
				has_slept:{label:"Has slept",type:BOOLEAN,default:false},
				charge:{label:"Charge",type:INTEGER,default:0,min:0,flag:"rp_flag_charge"},
				uncharged:{label:"Rounds since a full charge",type:INTEGER,default:0,min:0,flag:"rp_flag_uncharged"},
				nibbled:{label:"Rounds on Leftovers",type:INTEGER,default:0,min:0,flag:"rp_flag_nibbled"},
				has_food:{
					label:"Has a food ready",
					type:BOOLEAN,
					default:false,
					own:["party.properties"],
					follow:(c,$row)=>among("food_maker",$row.get("properties")),
					fleeting:true,
				},
				recoveries:{label:"Recovery actions left",type:INTEGER,default:0,min:0,flag:"rp_flag_recoveries"},
				sleep_wait:{
					own:["party.awake","party.has_slept","party.properties"],
					formula:(c,$row)=>$row.get("has_slept")?highest([0,subtract(add(2,sum($row.get("properties").map(($trait)=>TABLES.traits.cell($trait,"sleep_delay")))),$row.get("awake"))]):0,
				},
				sluggish:{
					own:["party.awake","party.properties"],
					formula:(c,$row)=>compare($row.get("awake"),add(4,sum($row.get("properties").map(($trait)=>TABLES.traits.cell($trait,"sluggish_delay")))))>=0,
				},
				collapse:{
					own:["party.fullness","party.hp","party.hydration","party.inorganic","party.uncharged"],
					formula:(c,$row)=>(compare($row.get("hp"),0)<=0)?"its wounds":($row.get("inorganic")?((compare($row.get("uncharged"),2)>=0)?"lack of charge":""):((compare($row.get("fullness"),0)<=0)?"hunger":((compare($row.get("hydration"),0)<=0)?"thirst":""))),
				},
				fainted:{own:["party.collapse"],formula:(c,$row)=>!same($row.get("collapse"),"")},
				overfull:{
					own:["party.energy","party.energy_max","party.fullness","party.fullness_max","party.hp","party.hp_max","party.hydration","party.hydration_max"],
					formula:(c,$row)=>(((compare($row.get("hp"),$row.get("hp_max"))>0)||(compare($row.get("energy"),$row.get("energy_max"))>0))||(compare($row.get("fullness"),$row.get("fullness_max"))>0))||(compare($row.get("hydration"),$row.get("hydration_max"))>0),
				},
				called:{own:["party.nickname"],formula:(c,$row)=>otherwise($row.get("nickname"),()=>"A Pok\u00e9mon")},
				rp_when_63:{own:["party.fainted"],formula:(c,$row)=>$row.get("fainted")},
				rp_words_64:{own:["party.collapse"],formula:(c,$row)=>"Fainted from "+$row.get("collapse")},
				rp_tint_65:{formula:(c,$row)=>"#b8322a"},
				rp_when_66:{own:["party.overfull"],formula:(c,$row)=>$row.get("overfull")},
				rp_when_67:{own:["party.sluggish"],formula:(c,$row)=>$row.get("sluggish")},
				rp_tint_68:{formula:(c,$row)=>"#665292"},
				rp_when_69:{own:["party.fainted","party.inorganic"],formula:(c,$row)=>$row.get("inorganic")&&(!$row.get("fainted"))},
				rp_words_70:{own:["party.uncharged"],formula:(c,$row)=>"Charge lasts "+digits(multiply(subtract(2,$row.get("uncharged")),6))+" h"},
				rp_tint_71:{formula:(c,$row)=>"#f2c623"},
				rp_when_72:{own:["party.burned"],formula:(c,$row)=>$row.get("burned")},
				rp_tint_73:{formula:(c,$row)=>"#e8682c"},
				rp_when_74:{own:["party.poison"],formula:(c,$row)=>truth($row.get("poison"))},
				rp_words_75:{own:["party.poison"],formula:(c,$row)=>TABLES.poisons.cell($row.get("poison"),"name")},
				rp_tint_76:{formula:(c,$row)=>"#a040a0"},
				rp_when_77:{own:["party.fainted","party.sleep_wait"],formula:(c,$row)=>(compare($row.get("sleep_wait"),0)>0)&&(!$row.get("fainted"))},
				rp_words_78:{own:["party.sleep_wait"],formula:(c,$row)=>"Can sleep in "+digits(multiply($row.get("sleep_wait"),6))+" h"},
				rp_tint_79:{formula:(c,$row)=>"#5cab3c"},
				rp_bar_80:{own:["party.hp","party.hp_max"],formula:(c,$row)=>clamp(ceil(multiply(divide($row.get("hp"),$row.get("hp_max")),40)),0,40)},
				rp_bar_81:{own:["party.energy","party.energy_max"],formula:(c,$row)=>clamp(ceil(multiply(divide($row.get("energy"),$row.get("energy_max")),40)),0,40)},
				rp_when_82:{own:["party.inorganic"],formula:(c,$row)=>!$row.get("inorganic")},
				rp_bar_83:{own:["party.fullness","party.fullness_max"],formula:(c,$row)=>clamp(ceil(multiply(divide($row.get("fullness"),$row.get("fullness_max")),40)),0,40)},
				rp_tint_84:{formula:(c,$row)=>"#4a7fe0"},
				rp_bar_85:{
					own:["party.hydration","party.hydration_max"],
					formula:(c,$row)=>clamp(ceil(multiply(divide($row.get("hydration"),$row.get("hydration_max")),40)),0,40),
				},
				rp_words_86:{
					own:["party.species"],
					formula:(c,$row)=>TABLES.pokedex.cell($row.get("species"),"game_abilities").map(($item)=>TABLES.game_abilities.cell($item,"name")).filter(Boolean).join(", "),
				},
				rp_words_87:{
					own:["party.properties"],
					formula:(c,$row)=>$row.get("properties").filter(($trait)=>!TABLES.traits.cell($trait,"is_sense")).map(($trait)=>TABLES.traits.cell($trait,"name")+": "+TABLES.traits.cell($trait,"effect")).filter(Boolean).join(" "),
				},
				rp_words_88:{
					own:["party.senses"],
					formula:(c,$row)=>$row.get("senses").map(($trait)=>TABLES.traits.cell($trait,"name")+": "+TABLES.traits.cell($trait,"effect")).filter(Boolean).join(" "),
				},
				rp_when_89:{own:["party.properties"],formula:(c,$row)=>among("food_maker",$row.get("properties"))},
				rp_when_90:{own:["party.properties"],formula:(c,$row)=>among("life_drain",$row.get("properties"))},
				rp_when_91:{own:["party.has_food"],formula:(c,$row)=>$row.get("has_food")},
				rp_when_92:{own:["party.inorganic"],formula:(c,$row)=>$row.get("inorganic")},
				rp_tint_93:{own:["party.species"],formula:(c,$row)=>TABLES.types.cell(TABLES.pokedex.cell($row.get("species"),"type1"),"colour")},
			},
		},
		visits:{
			label:"Recent expeditions",
			ordered:true,
			fields:{
				squares:{label:"Squares",type:TEXT,default:""},
				months_left:{label:"Months until they earn again",type:INTEGER,default:0,min:0,flag:"rp_flag_months_left"},
			},
		},
	},
	actions:{
		pack:{
			label:"Pack food",
			inputs:{
				food:{label:"Food",type:CHOICE,default:"berry",table:TABLES.foods,stored:"pack_food"},
				number:{label:"Number",type:INTEGER,default:1,min:1,stored:"pack_number"},
			},
			reads:["bag","bag.count","bag.fills","bag.title","bag_capacity","bag_used","character_name"],
			writes:["bag.count"],
			adds:["bag"],
			steps:(c,v,run)=>{
				v.needed=multiply(v.number,highest([1,FUNCTIONS.food_space(c,TABLES.foods.cell(v.food,"fullness"))]));
				if(compare(add(c.get("bag_used"),v.needed),c.get("bag_capacity"))>0){
					run.forbid("The bag is too full. That takes "+digits(v.needed)+" CC, and "+digits(highest([0,subtract(c.get("bag_capacity"),c.get("bag_used"))]))+" are free.");
				}
				v.thing_name=TABLES.foods.cell(v.food,"name");
				v.worth=TABLES.foods.cell(v.food,"fullness");
				v.pile=nth(c.items("bag").filter(($thing)=>same(fieldOf($thing,"title",""),v.thing_name)&&same(fieldOf($thing,"fills",0),v.worth)),1,null);
				if(truth(v.pile)){
					run.set(v.pile,"count",add(fieldOf(v.pile,"count",0),v.number));
				}else{
					run.add("bag",{
						food:nth(TABLES.foods.ids.filter(($each)=>same(TABLES.foods.cell($each,"name"),v.thing_name)),1,""),
						title:v.thing_name,
						fills:floor(v.worth),
						count:v.number,
					});
				}
			},
			card:{
				title:(c,v)=>"Pack food",
				subtitle:(c,v)=>digits(v.number)+" \u00d7 "+TABLES.foods.cell(v.food,"name"),
				lines:[{label:"Bag",value:(c,v)=>digits(c.get("bag_used"))+" / "+digits(c.get("bag_capacity"))+" CC"}],
			},
		},
		eat:{
			label:"Eat",
			list:"bag",
			inputs:{eater:{label:"Who eats",list:"party",title:"nickname"}},
			reads:["bag","character_name","party","party.called","party.fullness","party.fullness_max","party.inorganic","party.nickname"],
			own:["bag.count","bag.fills","bag.title"],
			writes:["bag","party.fullness"],
			writesOwn:["bag.count"],
			savesOwn:["bag.count","bag.fills","bag.food","bag.space","bag.title"],
			adds:["bag"],
			picks:["party","party.nickname"],
			steps:(c,v,run)=>{
				if(compare(v.row.get("count"),1)<0){
					run.forbid("There is none left.");
				}
				if(compare(v.row.get("fills"),1)<0){
					run.forbid(otherwise(v.row.get("title"),()=>"That")+" restores no fullness.");
				}
				v.worth=v.row.get("fills");
				if(!truth(v.eater)){
					run.forbid("Add a Pok\u00e9mon to the party first.");
				}
				if(fieldOf(v.eater,"inorganic",false)){
					run.forbid(fieldOf(v.eater,"called","")+" is inorganic, and does not eat.");
				}
				if(compare(fieldOf(v.eater,"fullness",0),fieldOf(v.eater,"fullness_max",0))>=0){
					run.forbid(fieldOf(v.eater,"called","")+" is full.");
				}
				v.gained=lowest([v.worth,subtract(fieldOf(v.eater,"fullness_max",0),fieldOf(v.eater,"fullness",0))]);
				run.set(v.eater,"fullness",add(fieldOf(v.eater,"fullness",0),v.gained));
				run.set(v.row,"count",subtract(v.row.get("count"),1));
				if(compare(v.row.get("count"),1)<0){
					run.remove(v.row);
				}
			},
			card:{
				title:(c,v)=>fieldOf(v.eater,"called","")+" eats",
				subtitle:(c,v)=>v.row.get("title"),
				lines:[
					{label:"Fullness",value:(c,v)=>digits(fieldOf(v.eater,"fullness",0)),detail:(c,v)=>signed(v.gained)},
					{label:"Left",value:(c,v)=>digits(v.row.get("count"))},
				],
			},
		},
		eat_prey:{
			label:"Eat a Pok\u00e9mon",
			inputs:{eater:{label:"Who eats",list:"party",title:"nickname"},prey_size:{label:"Size class of the prey",type:INTEGER,default:1,min:0}},
			reads:["character_name","party","party.called","party.fullness","party.fullness_max","party.inorganic","party.nickname"],
			writes:["party.fullness"],
			picks:["party","party.nickname"],
			steps:(c,v,run)=>{
				v.worth=multiply(2,v.prey_size);
				if(!truth(v.eater)){
					run.forbid("Add a Pok\u00e9mon to the party first.");
				}
				if(fieldOf(v.eater,"inorganic",false)){
					run.forbid(fieldOf(v.eater,"called","")+" is inorganic, and does not eat.");
				}
				if(compare(fieldOf(v.eater,"fullness",0),fieldOf(v.eater,"fullness_max",0))>=0){
					run.forbid(fieldOf(v.eater,"called","")+" is full.");
				}
				v.gained=lowest([v.worth,subtract(fieldOf(v.eater,"fullness_max",0),fieldOf(v.eater,"fullness",0))]);
				run.set(v.eater,"fullness",add(fieldOf(v.eater,"fullness",0),v.gained));
			},
			card:{
				title:(c,v)=>"Eat a Pok\u00e9mon",
				subtitle:(c,v)=>fieldOf(v.eater,"called",""),
				lines:[{label:"Fullness",value:(c,v)=>digits(fieldOf(v.eater,"fullness",0)),detail:(c,v)=>signed(v.gained)}],
			},
		},
		pack_prey:{
			label:"Pack a Pok\u00e9mon as food",
			inputs:{prey_size:{label:"Size class of the prey",type:INTEGER,default:1,min:1}},
			reads:["bag","bag.count","bag.fills","bag.title","bag_capacity","bag_used","character_name"],
			writes:["bag.count"],
			adds:["bag"],
			steps:(c,v,run)=>{
				v.worth=multiply(2,v.prey_size);
				v.needed=FUNCTIONS.food_space(c,floor(v.worth));
				if(compare(add(c.get("bag_used"),v.needed),c.get("bag_capacity"))>0){
					run.forbid("The bag is too full. That takes "+digits(v.needed)+" CC, and "+digits(highest([0,subtract(c.get("bag_capacity"),c.get("bag_used"))]))+" are free.");
				}
				v.thing_name="Prey of size "+digits(v.prey_size);
				v.number=1;
				v.pile=nth(c.items("bag").filter(($thing)=>same(fieldOf($thing,"title",""),v.thing_name)&&same(fieldOf($thing,"fills",0),v.worth)),1,null);
				if(truth(v.pile)){
					run.set(v.pile,"count",floor(add(fieldOf(v.pile,"count",0),v.number)));
				}else{
					run.add("bag",{
						food:nth(TABLES.foods.ids.filter(($each)=>same(TABLES.foods.cell($each,"name"),v.thing_name)),1,""),
						title:v.thing_name,
						fills:floor(v.worth),
						count:floor(v.number),
					});
				}
			},
			card:{
				title:(c,v)=>"Pack a Pok\u00e9mon as food",
				lines:[{label:"Bag",value:(c,v)=>digits(c.get("bag_used"))+" / "+digits(c.get("bag_capacity"))+" CC"}],
			},
		},
		start:{
			label:"Start expedition",
			inputs:{months_away:{label:"Months since the last expedition",type:INTEGER,default:3,min:0,stored:"start_months_away"}},
			reads:["areas","artifacts","bag_capacity","bag_used","battles_won","bypass","character_name","country","crossed","difficulty","dungeons","ended","explored_lately","fighter_rounds","fresh_trail","ground","heading","hidden_sites","hidden_sites.hidden_x","hidden_sites.hidden_y","in_dungeon","map_difficulty","map_size","new_map","party","party.awake","party.burned","party.charge","party.energy","party.energy_max","party.fullness","party.fullness_max","party.has_food","party.has_slept","party.hp","party.hp_max","party.hydration","party.hydration_max","party.nibbled","party.poison","party.properties","party.recoveries","party.uncharged","party_x","party_y","recent_trail","rounds_played","same_map","sites","sites.artifact_wait","sites.beaten","sites.boss_wait","sites.claimed","sites.looted_lately","sites.site_name","sites.site_x","sites.site_y","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail","under_way","visits","visits.months_left","visits.squares","weather","weather_ahead","weather_each_round"],
			writes:["areas","artifacts","battles_won","bypass","crossed","ended","explored_lately","fighter_rounds","fresh_trail","ground","heading","hidden_sites","in_dungeon","map_difficulty","new_map","party.awake","party.burned","party.charge","party.energy","party.fullness","party.has_food","party.has_slept","party.hp","party.hydration","party.nibbled","party.poison","party.recoveries","party.uncharged","party_x","party_y","recent_trail","rounds_played","sites","sites.artifact_wait","sites.beaten","sites.boss_wait","sites.claimed","sites.looted_lately","started","terrain","trail","visits","visits.months_left","weather","weather_ahead"],
			saves:["hidden_sites.hidden_x","hidden_sites.hidden_y","sites.artifact","sites.artifact_wait","sites.beaten","sites.boss","sites.boss_wait","sites.claimed","sites.looted_lately","sites.site_name","sites.site_x","sites.site_y","sites.usual_hp","terrain.kind","terrain.patch_x","terrain.patch_y","visits.months_left","visits.squares"],
			adds:["hidden_sites","visits"],
			hidesDice:true,
			blanks:{
				free_squares:[],
				draw:0,
				spot:0,
				sky_roll:0,
				reached:0,
				skies:[],
				which_sky:0,
				drawn:"",
				"landing.natural":0,
				"landing.faces":[],
				"landing.dropped":[],
				"draw.natural":0,
				"draw.faces":[],
				"draw.dropped":[],
				"sky_roll.natural":0,
				"sky_roll.faces":[],
				"sky_roll.dropped":[],
				"which_sky.natural":0,
				"which_sky.faces":[],
				"which_sky.dropped":[],
			},
			steps:(c,v,run)=>{
				if(c.get("under_way")){
					run.forbid("An expedition is under way. End it first.");
				}
				if(compare(c.items("party").length,3)>0){
					run.forbid("A trainer brings at most "+digits(3)+" Pok\u00e9mon.");
				}
				if(compare(c.get("bag_used"),c.get("bag_capacity"))>0){
					run.forbid("The "+TABLES.difficulties.cell(c.get("difficulty"),"bag")+" holds "+digits(c.get("bag_capacity"))+" CC, and "+digits(c.get("bag_used"))+" are packed.");
				}
				run.roll("landing",()=>run.dice(1,TABLES.starting_places.ids.length,""));
				v.place=nth(TABLES.starting_places.ids,floor(v.landing),"");
				v.returning=c.get("same_map");
				if(v.returning){
					run.add("visits",{squares:c.get("fresh_trail")});
					for(const $visit of c.items("visits")){
						run.set($visit,"months_left",FUNCTIONS.still_to_wait(c,fieldOf($visit,"months_left",0),v.months_away));
						if(same(fieldOf($visit,"months_left",0),0)||(!truth(fieldOf($visit,"squares","")))){
							run.remove($visit);
						}
					}
					run.set(c.top,"recent_trail",c.items("visits").map(($visit)=>fieldOf($visit,"squares","")).filter(Boolean).join(""));
					for(const $site of c.items("sites")){
						run.set($site,"artifact_wait",(fieldOf($site,"claimed",false)||fieldOf($site,"looted_lately",false))?FUNCTIONS.still_to_wait(c,fieldOf($site,"artifact_wait",0),v.months_away):0);
						run.set($site,"boss_wait",fieldOf($site,"beaten",false)?FUNCTIONS.still_to_wait(c,fieldOf($site,"boss_wait",0),v.months_away):0);
						run.set($site,"looted_lately",compare(fieldOf($site,"artifact_wait",0),0)>0);
						run.set($site,"beaten",compare(fieldOf($site,"boss_wait",0),0)>0);
						run.set($site,"claimed",false);
						if(fieldOf($site,"looted_lately",false)){
							run.say(23,otherwise(fieldOf($site,"site_name",""),()=>"A dungeon")+" stays empty for "+FUNCTIONS.months(c,fieldOf($site,"artifact_wait",0))+".");
						}
					}
				}else{
					run.set(c.top,"recent_trail","");
					for(const $old of c.items("visits")){
						run.remove($old);
					}
					for(const $old of c.items("hidden_sites")){
						run.remove($old);
					}
					for(const $old of c.items("sites")){
						run.remove($old);
					}
					for(const $old of c.items("terrain")){
						run.remove($old);
					}
				}
				run.set(c.top,"map_difficulty",c.get("difficulty"));
				run.set(c.top,"new_map",false);
				run.set(c.top,"party_x",ceil(multiply(TABLES.starting_places.cell(v.place,"across"),c.get("map_size"))));
				run.set(c.top,"party_y",ceil(multiply(TABLES.starting_places.cell(v.place,"down"),c.get("map_size"))));
				run.set(c.top,"trail",FUNCTIONS.square(c,c.get("party_x"),c.get("party_y")));
				run.set(c.top,"fresh_trail",c.get("recent_trail").includes(c.get("trail"))?"":c.get("trail"));
				run.set(c.top,"started",true);
				run.set(c.top,"ended",false);
				run.set(c.top,"in_dungeon",false);
				run.set(c.top,"heading","stay");
				run.set(c.top,"weather",nth(TABLES.weathers.ids,1,""));
				run.set(c.top,"rounds_played",0);
				run.set(c.top,"areas",0);
				run.set(c.top,"battles_won",0);
				run.set(c.top,"artifacts",0);
				run.set(c.top,"fighter_rounds",0);
				run.set(c.top,"heading","stay");
				run.set(c.top,"crossed",0);
				run.set(c.top,"bypass",false);
				run.set(c.top,"ground",FUNCTIONS.ground_at(c,c.get("party_x"),c.get("party_y")));
				run.set(c.top,"weather_ahead",c.get("weather"));
				run.set(c.top,"explored_lately",c.get("recent_trail").includes(FUNCTIONS.square(c,c.get("party_x"),c.get("party_y"))));
				for(const $member of c.items("party")){
					run.set($member,"hp",fieldOf($member,"hp_max",0));
					run.set($member,"energy",fieldOf($member,"energy_max",0));
					run.set($member,"fullness",fieldOf($member,"fullness_max",0));
					run.set($member,"hydration",fieldOf($member,"hydration_max",0));
					run.set($member,"burned",false);
					run.set($member,"poison","");
					run.set($member,"awake",0);
					run.set($member,"has_slept",false);
					run.set($member,"uncharged",0);
					run.set($member,"charge",0);
					run.set($member,"nibbled",0);
					run.set($member,"recoveries",0);
					run.set($member,"has_food",among("food_maker",fieldOf($member,"properties",[])));
				}
				v.used=unique([FUNCTIONS.square_number(c,c.get("party_x"),c.get("party_y"))].concat(c.items("sites").map(($site)=>FUNCTIONS.square_number(c,fieldOf($site,"site_x",0),fieldOf($site,"site_y",0)))).concat(c.items("hidden_sites").map(($secret)=>FUNCTIONS.square_number(c,fieldOf($secret,"hidden_x",0),fieldOf($secret,"hidden_y",0)))));
				v.lacking=subtract(subtract(c.get("dungeons"),c.items("sites").length),c.items("hidden_sites").length);
				for(const $each of range(1,floor(v.lacking))){
					v.free_squares=range(1,multiply(c.get("map_size"),c.get("map_size"))).filter(($free)=>!among($free,v.used));
					run.roll("draw",()=>run.dice(1,v.free_squares.length,""));
					v.spot=nth(v.free_squares,floor(v.draw),0);
					v.used=v.used.concat([floor(v.spot)]);
					run.add("hidden_sites",{hidden_x:floor(add(1,modulo(subtract(v.spot,1),c.get("map_size")))),hidden_y:ceil(divide(v.spot,c.get("map_size")))});
				}
				for(const $secret of c.items("hidden_sites")){
					run.whisper("A dungeon lies at column "+digits(fieldOf($secret,"hidden_x",0))+", row "+digits(fieldOf($secret,"hidden_y",0))+".");
				}
				if(c.get("weather_each_round")){
					run.roll("sky_roll",()=>add(run.dice(1,20,""),TABLES.difficulties.cell(c.get("country"),"danger")));
					v.reached=highest(TABLES.weathers.ids.filter(($each)=>compare(TABLES.weathers.cell($each,"rolled_on"),v.sky_roll)<=0).map(($each)=>TABLES.weathers.cell($each,"rolled_on")));
					v.skies=TABLES.weathers.ids.filter(($each)=>same(TABLES.weathers.cell($each,"rolled_on"),v.reached));
					if(compare(v.skies.length,1)>0){
						run.roll("which_sky",()=>run.dice(1,v.skies.length,""));
					}
					v.drawn=nth(v.skies,floor(highest([1,v.which_sky])),"");
					run.set(c.top,"weather",v.drawn);
					run.say(87,"Weather for the coming round: "+TABLES.weathers.cell(c.get("weather"),"name")+".");
				}
			},
			card:{
				title:(c,v)=>v.returning?"Back to the same map":"The expedition begins",
				subtitle:(c,v)=>TABLES.difficulties.cell(c.get("difficulty"),"name"),
				text:(c,v)=>TABLES.difficulties.cell(c.get("difficulty"),"land"),
				lines:[
					{label:"Map",value:(c,v)=>digits(c.get("map_size"))+" \u00d7 "+digits(c.get("map_size"))},
					{label:"Dungeons",value:(c,v)=>digits(c.get("dungeons"))},
					{label:"Bag",value:(c,v)=>digits(c.get("bag_capacity"))+" CC",detail:(c,v)=>TABLES.difficulties.cell(c.get("difficulty"),"bag")},
					{
						label:"Start",
						result:"place",
						value:(c,v)=>TABLES.starting_places.cell(v.place,"name"),
						detail:(c,v)=>"column "+digits(c.get("party_x"))+", row "+digits(c.get("party_y")),
					},
				],
			},
		},
		record_battle:{
			label:"Record battle",
			inputs:{
				combat_rounds:{label:"Combat rounds",type:INTEGER,default:1,min:1,stored:"record_battle_combat_rounds"},
				fighters:{label:"Pok\u00e9mon in it",type:INTEGER,default:2,min:1,stored:"record_battle_fighters"},
				won:{label:"Won",type:BOOLEAN,default:true,stored:"record_battle_won"},
			},
			reads:["battles_won","character_name","day","fighter_rounds","koc","over","started","time_of_day","uc"],
			writes:["battles_won","fighter_rounds"],
			steps:(c,v,run)=>{
				if(c.get("over")){
					run.forbid("The expedition is over, and its rewards are paid.");
				}
				if(!c.get("started")){
					run.forbid("Press Start expedition first.");
				}
				run.set(c.top,"battles_won",add(c.get("battles_won"),v.won?1:0));
				run.set(c.top,"fighter_rounds",add(c.get("fighter_rounds"),multiply(v.combat_rounds,v.fighters)));
			},
			card:{
				title:(c,v)=>"Battle "+(v.won?"won":"not won"),
				subtitle:(c,v)=>"Day "+digits(c.get("day"))+", "+TABLES.times_of_day.cell(c.get("time_of_day"),"name"),
				lines:[
					{label:"Battles won",value:(c,v)=>digits(c.get("battles_won"))},
					{label:"KOC for each Pok\u00e9mon",value:(c,v)=>digits(c.get("koc"))},
					{label:"UC for the referee",value:(c,v)=>digits(c.get("uc"))},
				],
			},
		},
		finish:{
			label:"End and pay out",
			inputs:{},
			reads:["areas","artifacts","battles_won","cc","character_name","country","ended","heading","in_dungeon","koc","over","started","uc"],
			writes:["ended","heading","in_dungeon"],
			steps:(c,v,run)=>{
				if(c.get("over")){
					run.forbid("The expedition is over, and its rewards are paid.");
				}
				if(!c.get("started")){
					run.forbid("Press Start expedition first.");
				}
				run.set(c.top,"ended",true);
				run.set(c.top,"in_dungeon",false);
				run.set(c.top,"heading","stay");
			},
			card:{
				title:(c,v)=>"Rewards",
				subtitle:(c,v)=>TABLES.difficulties.cell(c.get("country"),"name")+": \u00d7 "+digits(TABLES.difficulties.cell(c.get("country"),"reward_factor")),
				lines:[
					{label:"Areas explored",value:(c,v)=>digits(c.get("areas"))},
					{label:"Battles won",value:(c,v)=>digits(c.get("battles_won"))},
					{label:"Artifacts",value:(c,v)=>digits(c.get("artifacts"))},
					{label:"KOC for each Pok\u00e9mon",value:(c,v)=>digits(c.get("koc"))},
					{label:"CC for the trainer",value:(c,v)=>digits(c.get("cc"))},
					{label:"UC for the referee",value:(c,v)=>digits(c.get("uc"))},
				],
			},
		},
		undo:{
			label:"Undo",
			inputs:{},
			reads:["character_name"],
			writes:["areas","artifacts","bag","bag.count","bag.fills","bag.food","bag.space","bag.title","bag_capacity","battles_won","bypass","character_name","crossed","crossing","difficulty","dungeon_trail","ended","explored_lately","fighter_rounds","fresh_trail","ground","heading","hidden_sites","hidden_sites.hidden_x","hidden_sites.hidden_y","in_dungeon","journal","map_difficulty","new_map","party","party.ability","party.activity","party.awake","party.burned","party.charge","party.energy","party.full_energy","party.full_hp","party.fullness","party.has_food","party.has_slept","party.held","party.hp","party.hydration","party.inorganic","party.nibbled","party.nickname","party.poison","party.recoveries","party.second_ability","party.size_class","party.species","party.uncharged","party_x","party_y","recent_trail","room_x","room_y","rounds_played","sites","sites.artifact","sites.artifact_wait","sites.beaten","sites.boss","sites.boss_wait","sites.claimed","sites.looted_lately","sites.site_name","sites.site_x","sites.site_y","sites.usual_hp","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","trail","visits","visits.months_left","visits.squares","weather","weather_ahead","weather_each_round"],
			adds:["bag","hidden_sites","party","sites","terrain","visits"],
			isForgotten:true,
			steps:(c,v,run)=>{
				undo(run);
			},
			card:{title:(c,v)=>"Undo",lines:[]},
		},
		whisper_dungeons:{
			label:"Whisper the dungeons",
			inputs:{},
			reads:["character_name","dungeons","hidden_sites","hidden_sites.hidden_x","hidden_sites.hidden_y","map_size","party_x","party_y","sites","sites.site_x","sites.site_y","started"],
			adds:["hidden_sites"],
			hidesDice:true,
			blanks:{free_squares:[],draw:0,spot:0,"draw.natural":0,"draw.faces":[],"draw.dropped":[]},
			steps:(c,v,run)=>{
				if(!c.get("started")){
					run.forbid("There is no map yet. Press Start expedition first.");
				}
				v.used=unique([FUNCTIONS.square_number(c,c.get("party_x"),c.get("party_y"))].concat(c.items("sites").map(($site)=>FUNCTIONS.square_number(c,fieldOf($site,"site_x",0),fieldOf($site,"site_y",0)))).concat(c.items("hidden_sites").map(($secret)=>FUNCTIONS.square_number(c,fieldOf($secret,"hidden_x",0),fieldOf($secret,"hidden_y",0)))));
				v.lacking=subtract(subtract(c.get("dungeons"),c.items("sites").length),c.items("hidden_sites").length);
				for(const $each of range(1,floor(v.lacking))){
					v.free_squares=range(1,multiply(c.get("map_size"),c.get("map_size"))).filter(($free)=>!among($free,v.used));
					run.roll("draw",()=>run.dice(1,v.free_squares.length,""));
					v.spot=nth(v.free_squares,floor(v.draw),0);
					v.used=v.used.concat([floor(v.spot)]);
					run.add("hidden_sites",{hidden_x:floor(add(1,modulo(subtract(v.spot,1),c.get("map_size")))),hidden_y:ceil(divide(v.spot,c.get("map_size")))});
				}
				for(const $secret of c.items("hidden_sites")){
					run.whisper("A dungeon lies at column "+digits(fieldOf($secret,"hidden_x",0))+", row "+digits(fieldOf($secret,"hidden_y",0))+".");
				}
				run.say(12,truth(c.items("hidden_sites"))?"The dungeons not yet found are whispered to the GM.":"Every dungeon has been found.");
			},
			card:{title:(c,v)=>"Whisper the dungeons",lines:[]},
		},
		mark_ground:{
			label:"Mark it on the map",
			inputs:{},
			reads:["character_name","ground","heading","in_dungeon","map_size","next_x","next_y","over","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y"],
			writes:["terrain"],
			saves:["terrain.kind","terrain.patch_x","terrain.patch_y"],
			adds:["terrain"],
			isQuiet:true,
			steps:(c,v,run)=>{
				if(c.get("over")){
					run.forbid("The expedition is over, and its rewards are paid.");
				}
				if(!c.get("started")){
					run.forbid("Press Start expedition first.");
				}
				if(same(c.get("heading"),"stay")){
					run.forbid("Choose a heading first.");
				}
				if(c.get("in_dungeon")){
					run.forbid("Leave the dungeon first.");
				}
				if((compare(lowest([c.get("next_x"),c.get("next_y")]),1)<0)||(compare(highest([c.get("next_x"),c.get("next_y")]),c.get("map_size"))>0)){
					run.forbid("That is off the edge of the map.");
				}
				v.seen=c.get("ground");
				if(!same(v.seen,FUNCTIONS.ground_at(c,c.get("next_x"),c.get("next_y")))){
					for(const $patch of c.items("terrain").filter(($patch)=>same(fieldOf($patch,"patch_x",0),c.get("next_x"))&&same(fieldOf($patch,"patch_y",0),c.get("next_y")))){
						run.remove($patch);
					}
					if(!same(v.seen,"open")){
						run.add("terrain",{patch_x:c.get("next_x"),patch_y:c.get("next_y"),kind:v.seen});
					}
				}
			},
			card:{title:(c,v)=>"Mark it on the map",lines:[]},
		},
		enter_dungeon:{
			label:"Enter",
			list:"sites",
			inputs:{},
			reads:["bypass","character_name","crossed","dungeon_trail","explored_lately","ground","heading","in_dungeon","over","party","party.fainted","party_x","party_y","recent_trail","room_x","room_y","sites","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","weather","weather_ahead"],
			own:["sites.beaten","sites.is_here","sites.looted_lately","sites.site_name","sites.site_x","sites.site_y"],
			writes:["bypass","crossed","dungeon_trail","explored_lately","ground","heading","in_dungeon","room_x","room_y","weather_ahead"],
			steps:(c,v,run)=>{
				if(c.get("over")){
					run.forbid("The expedition is over, and its rewards are paid.");
				}
				if(!c.get("started")){
					run.forbid("Press Start expedition first.");
				}
				if(!v.row.get("is_here")){
					run.forbid("The party is not at column "+digits(v.row.get("site_x"))+", row "+digits(v.row.get("site_y"))+".");
				}
				if(c.get("in_dungeon")){
					run.forbid("The party is already inside.");
				}
				if(truth(c.items("party"))&&c.items("party").map(($each)=>fieldOf($each,"fainted",false)).every(truth)){
					run.forbid("Every Pok\u00e9mon has fainted.");
				}
				run.set(c.top,"heading","stay");
				run.set(c.top,"crossed",0);
				run.set(c.top,"bypass",false);
				run.set(c.top,"ground",FUNCTIONS.ground_at(c,c.get("party_x"),c.get("party_y")));
				run.set(c.top,"weather_ahead",c.get("weather"));
				run.set(c.top,"explored_lately",c.get("recent_trail").includes(FUNCTIONS.square(c,c.get("party_x"),c.get("party_y"))));
				run.set(c.top,"in_dungeon",true);
				run.set(c.top,"room_x",ceil(divide(9,2)));
				run.set(c.top,"room_y",9);
				run.set(c.top,"dungeon_trail",FUNCTIONS.square(c,c.get("room_x"),c.get("room_y")));
				run.say(20,"Moving in here takes no time and no energy.");
				if(v.row.get("looted_lately")){
					run.say(22,"It was looted too lately for its artifact, loot or Pok\u00e9mon to be back.");
				}
				if((!v.row.get("beaten"))&&(!v.row.get("looted_lately"))){
					run.say(24,"The boss has "+signed(20)+" HP, "+signed(1)+" to every stat, and better Speed and Accuracy.");
				}
			},
			card:{title:(c,v)=>"Enter",subtitle:(c,v)=>v.row.get("site_name"),lines:[]},
		},
		dungeon_step:{
			label:"Step",
			inputs:{},
			reads:["character_name","dungeon_trail","heading","in_dungeon","over","room_x","room_y","started"],
			writes:["dungeon_trail","room_x","room_y"],
			isQuiet:true,
			steps:(c,v,run)=>{
				if(c.get("over")){
					run.forbid("The expedition is over, and its rewards are paid.");
				}
				if(!c.get("started")){
					run.forbid("Press Start expedition first.");
				}
				if(!c.get("in_dungeon")){
					run.forbid("The party is not in a dungeon.");
				}
				if(same(c.get("heading"),"stay")){
					run.forbid("Choose a heading first.");
				}
				v.to_x=add(c.get("room_x"),TABLES.headings.cell(c.get("heading"),"east"));
				v.to_y=add(c.get("room_y"),TABLES.headings.cell(c.get("heading"),"south"));
				if((compare(lowest([v.to_x,v.to_y]),1)<0)||(compare(highest([v.to_x,v.to_y]),9)>0)){
					run.forbid("That is off the dungeon's map.");
				}
				run.set(c.top,"room_x",floor(v.to_x));
				run.set(c.top,"room_y",floor(v.to_y));
				if(!c.get("dungeon_trail").includes(FUNCTIONS.square(c,c.get("room_x"),c.get("room_y")))){
					run.set(c.top,"dungeon_trail",c.get("dungeon_trail")+FUNCTIONS.square(c,c.get("room_x"),c.get("room_y")));
				}
			},
			card:{title:(c,v)=>"Step",lines:[]},
		},
		leave_dungeon:{
			label:"Leave dungeon",
			inputs:{},
			reads:["character_name","heading","in_dungeon"],
			writes:["heading","in_dungeon"],
			isQuiet:true,
			steps:(c,v,run)=>{
				if(!c.get("in_dungeon")){
					run.forbid("The party is not in a dungeon.");
				}
				run.set(c.top,"in_dungeon",false);
				run.set(c.top,"heading","stay");
			},
			card:{title:(c,v)=>"Leave dungeon",lines:[]},
		},
		claim_artifact:{
			label:"Take artifact",
			list:"sites",
			inputs:{},
			reads:["artifacts","cc","character_name","in_dungeon","koc","over","sites","started"],
			own:["sites.artifact","sites.artifact_wait","sites.beaten","sites.claimed","sites.is_here","sites.looted_lately","sites.site_name"],
			writes:["artifacts"],
			writesOwn:["sites.artifact_wait","sites.claimed"],
			adds:["sites"],
			steps:(c,v,run)=>{
				if(c.get("over")){
					run.forbid("The expedition is over, and its rewards are paid.");
				}
				if(!c.get("started")){
					run.forbid("Press Start expedition first.");
				}
				if(v.row.get("claimed")){
					run.forbid("That artifact is already taken.");
				}
				if(v.row.get("looted_lately")){
					run.forbid("This dungeon was looted in the last "+digits(3)+" months, and its artifact has not come back.");
				}
				if(!(c.get("in_dungeon")&&v.row.get("is_here"))){
					run.forbid("The party must be inside this dungeon.");
				}
				if(!v.row.get("beaten")){
					run.forbid("The boss still guards it.");
				}
				run.set(v.row,"claimed",true);
				run.set(v.row,"artifact_wait",0);
				run.set(c.top,"artifacts",add(c.get("artifacts"),1));
			},
			card:{
				title:(c,v)=>"Take artifact",
				subtitle:(c,v)=>v.row.get("site_name"),
				banner:(c,v)=>otherwise(v.row.get("artifact"),()=>"Artifact")+" found!",
				lines:[
					{label:"Artifacts",value:(c,v)=>digits(c.get("artifacts"))},
					{label:"KOC for each Pok\u00e9mon",value:(c,v)=>digits(c.get("koc"))},
					{label:"CC for the trainer",value:(c,v)=>digits(c.get("cc"))},
				],
			},
		},
		water_move:{
			label:"Water or Ice move",
			list:"party",
			inputs:{},
			reads:["character_name","party","party.energy","party.energy_max","party.fullness","party.fullness_max","party.hp","party.hp_max","party.hydration","party.hydration_max","party.overfull"],
			own:["party.called","party.collapse","party.fainted","party.hydration","party.hydration_max","party.inorganic","party.nickname"],
			writes:["party.energy","party.fullness","party.hp","party.hydration"],
			writesOwn:["party.hydration"],
			adds:["party"],
			steps:(c,v,run)=>{
				for(const $each of c.items("party").filter(($each)=>fieldOf($each,"overfull",false))){
					run.set($each,"hp",lowest([fieldOf($each,"hp",0),fieldOf($each,"hp_max",0)]));
					run.set($each,"energy",lowest([fieldOf($each,"energy",0),fieldOf($each,"energy_max",0)]));
					run.set($each,"fullness",lowest([fieldOf($each,"fullness",0),fieldOf($each,"fullness_max",0)]));
					run.set($each,"hydration",lowest([fieldOf($each,"hydration",0),fieldOf($each,"hydration_max",0)]));
				}
				if(v.row.get("fainted")){
					run.forbid(v.row.get("called")+" has fainted.");
				}
				if(v.row.get("inorganic")){
					run.forbid(v.row.get("called")+" is inorganic, and has no hydration to lose.");
				}
				if(compare(v.row.get("hydration"),1)<0){
					run.forbid(v.row.get("called")+" has no water left.");
				}
				run.set(v.row,"hydration",subtract(v.row.get("hydration"),1));
				if(v.row.get("fainted")){
					run.say(13,v.row.get("called")+" faints from "+v.row.get("collapse")+".");
				}
			},
			card:{
				title:(c,v)=>"Water or Ice move",
				subtitle:(c,v)=>v.row.get("nickname"),
				lines:[{label:"Hydration",value:(c,v)=>digits(v.row.get("hydration"))}],
			},
		},
		freeze_dry:{
			label:"Hit by Freeze-Dry",
			list:"party",
			inputs:{},
			reads:["character_name","party","party.energy","party.energy_max","party.fullness","party.fullness_max","party.hp","party.hp_max","party.hydration","party.hydration_max","party.overfull"],
			own:["party.called","party.collapse","party.fainted","party.hydration","party.hydration_max","party.inorganic","party.nickname"],
			writes:["party.energy","party.fullness","party.hp","party.hydration"],
			writesOwn:["party.hydration"],
			adds:["party"],
			steps:(c,v,run)=>{
				for(const $each of c.items("party").filter(($each)=>fieldOf($each,"overfull",false))){
					run.set($each,"hp",lowest([fieldOf($each,"hp",0),fieldOf($each,"hp_max",0)]));
					run.set($each,"energy",lowest([fieldOf($each,"energy",0),fieldOf($each,"energy_max",0)]));
					run.set($each,"fullness",lowest([fieldOf($each,"fullness",0),fieldOf($each,"fullness_max",0)]));
					run.set($each,"hydration",lowest([fieldOf($each,"hydration",0),fieldOf($each,"hydration_max",0)]));
				}
				if(v.row.get("inorganic")){
					run.forbid(v.row.get("called")+" is inorganic, and has no hydration to lose.");
				}
				if(compare(v.row.get("hydration"),1)<0){
					run.forbid(v.row.get("called")+" has no water left.");
				}
				run.set(v.row,"hydration",subtract(v.row.get("hydration"),1));
				if(v.row.get("fainted")){
					run.say(11,v.row.get("called")+" faints from "+v.row.get("collapse")+".");
				}
			},
			card:{
				title:(c,v)=>"Hit by Freeze-Dry",
				subtitle:(c,v)=>v.row.get("nickname"),
				lines:[{label:"Hydration",value:(c,v)=>digits(v.row.get("hydration"))}],
			},
		},
		give_water:{
			label:"Give water",
			list:"party",
			inputs:{target:{label:"Give water to",list:"party",title:"nickname"}},
			reads:["character_name","party","party.called","party.energy","party.energy_max","party.fullness","party.fullness_max","party.hp","party.hp_max","party.hydration","party.hydration_max","party.inorganic","party.nickname","party.overfull"],
			own:["party.called","party.collapse","party.fainted","party.hydration","party.hydration_max","party.inorganic"],
			writes:["party.energy","party.fullness","party.hp","party.hydration"],
			writesOwn:["party.hydration"],
			adds:["party"],
			picks:["party","party.nickname"],
			steps:(c,v,run)=>{
				for(const $each of c.items("party").filter(($each)=>fieldOf($each,"overfull",false))){
					run.set($each,"hp",lowest([fieldOf($each,"hp",0),fieldOf($each,"hp_max",0)]));
					run.set($each,"energy",lowest([fieldOf($each,"energy",0),fieldOf($each,"energy_max",0)]));
					run.set($each,"fullness",lowest([fieldOf($each,"fullness",0),fieldOf($each,"fullness_max",0)]));
					run.set($each,"hydration",lowest([fieldOf($each,"hydration",0),fieldOf($each,"hydration_max",0)]));
				}
				if(v.row.get("fainted")){
					run.forbid(v.row.get("called")+" has fainted.");
				}
				if((!truth(v.target))||same(v.target,v.row)){
					run.forbid("Choose another Pok\u00e9mon.");
				}
				if(fieldOf(v.target,"inorganic",false)){
					run.forbid(fieldOf(v.target,"called","")+" is inorganic.");
				}
				if(compare(fieldOf(v.target,"hydration",0),fieldOf(v.target,"hydration_max",0))>=0){
					run.forbid(fieldOf(v.target,"called","")+" is not thirsty.");
				}
				if(v.row.get("inorganic")){
					run.forbid(v.row.get("called")+" is inorganic, and has no hydration to lose.");
				}
				if(compare(v.row.get("hydration"),1)<0){
					run.forbid(v.row.get("called")+" has no water left.");
				}
				run.set(v.row,"hydration",subtract(v.row.get("hydration"),1));
				if(v.row.get("fainted")){
					run.say(19,v.row.get("called")+" faints from "+v.row.get("collapse")+".");
				}
				run.set(v.target,"hydration",add(fieldOf(v.target,"hydration",0),1));
			},
			card:{
				title:(c,v)=>"Give water",
				subtitle:(c,v)=>v.row.get("called")+" to "+fieldOf(v.target,"called",""),
				lines:[
					{label:"Giver's hydration",value:(c,v)=>digits(v.row.get("hydration"))},
					{label:"Drinker's hydration",value:(c,v)=>digits(fieldOf(v.target,"hydration",0))},
				],
			},
		},
		drink:{
			label:"Drink",
			list:"party",
			inputs:{},
			reads:["character_name","party"],
			own:["party.called","party.hydration","party.hydration_max","party.inorganic","party.nickname"],
			writesOwn:["party.hydration"],
			adds:["party"],
			steps:(c,v,run)=>{
				if(v.row.get("inorganic")){
					run.forbid(v.row.get("called")+" is inorganic, and does not drink.");
				}
				run.set(v.row,"hydration",v.row.get("hydration_max"));
			},
			card:{title:(c,v)=>"Drink",subtitle:(c,v)=>v.row.get("nickname"),lines:[{label:"Hydration",value:(c,v)=>digits(v.row.get("hydration"))}]},
		},
		drain:{
			label:"Drain",
			list:"party",
			inputs:{target:{label:"Drain from",list:"party",title:"nickname"}},
			reads:["character_name","party","party.called","party.collapse","party.energy","party.energy_max","party.fainted","party.fullness","party.fullness_max","party.hp","party.hp_max","party.hydration","party.hydration_max","party.inorganic","party.nickname","party.overfull"],
			own:["party.called","party.fainted","party.fullness","party.fullness_max","party.hydration","party.hydration_max","party.inorganic","party.properties"],
			writes:["party.energy","party.fullness","party.hp","party.hydration"],
			writesOwn:["party.fullness","party.hydration"],
			adds:["party"],
			picks:["party","party.nickname"],
			steps:(c,v,run)=>{
				if(!among("life_drain",v.row.get("properties"))){
					run.forbid("Only a Ghost type can drain.");
				}
				if(v.row.get("inorganic")){
					run.forbid(v.row.get("called")+" is inorganic, and needs no food or water.");
				}
				for(const $each of c.items("party").filter(($each)=>fieldOf($each,"overfull",false))){
					run.set($each,"hp",lowest([fieldOf($each,"hp",0),fieldOf($each,"hp_max",0)]));
					run.set($each,"energy",lowest([fieldOf($each,"energy",0),fieldOf($each,"energy_max",0)]));
					run.set($each,"fullness",lowest([fieldOf($each,"fullness",0),fieldOf($each,"fullness_max",0)]));
					run.set($each,"hydration",lowest([fieldOf($each,"hydration",0),fieldOf($each,"hydration_max",0)]));
				}
				if(v.row.get("fainted")){
					run.forbid(v.row.get("called")+" has fainted.");
				}
				if((!truth(v.target))||same(v.target,v.row)){
					run.forbid("Choose another Pok\u00e9mon.");
				}
				if(fieldOf(v.target,"inorganic",false)){
					run.forbid(fieldOf(v.target,"called","")+" is inorganic.");
				}
				if((compare(v.row.get("fullness"),v.row.get("fullness_max"))>=0)&&(compare(v.row.get("hydration"),v.row.get("hydration_max"))>=0)){
					run.forbid(v.row.get("called")+" is neither hungry nor thirsty.");
				}
				if(fieldOf(v.target,"fainted",false)){
					run.forbid(fieldOf(v.target,"called","")+" has fainted.");
				}
				if(compare(fieldOf(v.target,"hp",0),TABLES.traits.cell("life_drain","drains"))<0){
					run.forbid(fieldOf(v.target,"called","")+" has less than "+digits(TABLES.traits.cell("life_drain","drains"))+" HP to give.");
				}
				run.set(v.target,"hp",subtract(fieldOf(v.target,"hp",0),TABLES.traits.cell("life_drain","drains")));
				run.set(v.row,"fullness",add(v.row.get("fullness"),1));
				run.set(v.row,"hydration",add(v.row.get("hydration"),1));
				if(fieldOf(v.target,"fainted",false)){
					run.say(25,fieldOf(v.target,"called","")+" faints from "+fieldOf(v.target,"collapse","")+".");
				}
			},
			card:{
				title:(c,v)=>"Drain",
				subtitle:(c,v)=>v.row.get("called")+" from "+fieldOf(v.target,"called",""),
				lines:[
					{label:"Fullness",value:(c,v)=>digits(v.row.get("fullness"))},
					{label:"Hydration",value:(c,v)=>digits(v.row.get("hydration"))},
					{label:"Giver's HP",value:(c,v)=>digits(fieldOf(v.target,"hp",0))},
				],
			},
		},
		share_food:{
			label:"Share food",
			list:"party",
			inputs:{target:{label:"Feed",list:"party",title:"nickname"}},
			reads:["character_name","party","party.called","party.energy","party.energy_max","party.fullness","party.fullness_max","party.hp","party.hp_max","party.hydration","party.hydration_max","party.inorganic","party.nickname","party.overfull"],
			own:["party.called","party.fainted","party.has_food"],
			writes:["party.energy","party.fullness","party.hp","party.hydration"],
			writesOwn:["party.has_food"],
			adds:["party"],
			picks:["party","party.nickname"],
			steps:(c,v,run)=>{
				if(!v.row.get("has_food")){
					run.forbid(v.row.get("called")+" has no food ready.");
				}
				for(const $each of c.items("party").filter(($each)=>fieldOf($each,"overfull",false))){
					run.set($each,"hp",lowest([fieldOf($each,"hp",0),fieldOf($each,"hp_max",0)]));
					run.set($each,"energy",lowest([fieldOf($each,"energy",0),fieldOf($each,"energy_max",0)]));
					run.set($each,"fullness",lowest([fieldOf($each,"fullness",0),fieldOf($each,"fullness_max",0)]));
					run.set($each,"hydration",lowest([fieldOf($each,"hydration",0),fieldOf($each,"hydration_max",0)]));
				}
				if(v.row.get("fainted")){
					run.forbid(v.row.get("called")+" has fainted.");
				}
				if((!truth(v.target))||same(v.target,v.row)){
					run.forbid("Choose another Pok\u00e9mon.");
				}
				if(fieldOf(v.target,"inorganic",false)){
					run.forbid(fieldOf(v.target,"called","")+" is inorganic.");
				}
				v.eater=v.target;
				v.worth=TABLES.traits.cell("food_maker","makes_food");
				if(!truth(v.eater)){
					run.forbid("Add a Pok\u00e9mon to the party first.");
				}
				if(fieldOf(v.eater,"inorganic",false)){
					run.forbid(fieldOf(v.eater,"called","")+" is inorganic, and does not eat.");
				}
				if(compare(fieldOf(v.eater,"fullness",0),fieldOf(v.eater,"fullness_max",0))>=0){
					run.forbid(fieldOf(v.eater,"called","")+" is full.");
				}
				v.gained=lowest([v.worth,subtract(fieldOf(v.eater,"fullness_max",0),fieldOf(v.eater,"fullness",0))]);
				run.set(v.eater,"fullness",add(fieldOf(v.eater,"fullness",0),v.gained));
				run.set(v.row,"has_food",false);
			},
			card:{
				title:(c,v)=>"Share food",
				subtitle:(c,v)=>v.row.get("called")+" feeds "+fieldOf(v.target,"called",""),
				lines:[{label:"Fullness",value:(c,v)=>digits(fieldOf(v.target,"fullness",0))}],
			},
		},
		recharge:{
			label:"Charge",
			list:"party",
			inputs:{
				target:{label:"Charged by",list:"party",title:"nickname"},
				amount:{label:"Energy's worth of Electric attacks, before STAB",type:INTEGER,default:40,min:1},
				discharge:{label:"Using Discharge",type:BOOLEAN,default:false},
			},
			reads:["character_name","party","party.called","party.energy","party.energy_max","party.fainted","party.fullness","party.fullness_max","party.hp","party.hp_max","party.hydration","party.hydration_max","party.inorganic","party.nickname","party.overfull"],
			own:["party.called","party.charge","party.inorganic","party.uncharged"],
			writes:["party.energy","party.fullness","party.hp","party.hydration"],
			writesOwn:["party.charge","party.uncharged"],
			adds:["party"],
			picks:["party","party.nickname"],
			steps:(c,v,run)=>{
				for(const $each of c.items("party").filter(($each)=>fieldOf($each,"overfull",false))){
					run.set($each,"hp",lowest([fieldOf($each,"hp",0),fieldOf($each,"hp_max",0)]));
					run.set($each,"energy",lowest([fieldOf($each,"energy",0),fieldOf($each,"energy_max",0)]));
					run.set($each,"fullness",lowest([fieldOf($each,"fullness",0),fieldOf($each,"fullness_max",0)]));
					run.set($each,"hydration",lowest([fieldOf($each,"hydration",0),fieldOf($each,"hydration_max",0)]));
				}
				if(!v.row.get("inorganic")){
					run.forbid(v.row.get("called")+" is organic, and needs no charge.");
				}
				if((!truth(v.target))||fieldOf(v.target,"inorganic",false)){
					run.forbid("The charge must come from an organic Pok\u00e9mon.");
				}
				if(fieldOf(v.target,"fainted",false)){
					run.forbid(fieldOf(v.target,"called","")+" has fainted.");
				}
				if(compare(fieldOf(v.target,"energy",0),v.amount)<0){
					run.forbid(fieldOf(v.target,"called","")+" has only "+digits(fieldOf(v.target,"energy",0))+" energy.");
				}
				run.set(v.target,"energy",subtract(fieldOf(v.target,"energy",0),v.amount));
				run.set(v.row,"charge",add(v.row.get("charge"),v.amount));
				if(compare(v.row.get("charge"),40)>=0){
					run.set(v.row,"charge",0);
					run.set(v.row,"uncharged",0);
					run.say(18,v.row.get("called")+" is fully charged.");
				}else{
					run.say(19,v.row.get("called")+" needs "+digits(subtract(40,v.row.get("charge")))+" more.");
				}
				if(v.discharge){
					run.say(21,"Discharge damages the rest of the party; take that off their HP.");
				}
			},
			card:{
				title:(c,v)=>"Charge",
				subtitle:(c,v)=>v.row.get("called")+" from "+fieldOf(v.target,"called",""),
				lines:[{label:"Giver's energy",value:(c,v)=>digits(fieldOf(v.target,"energy",0))}],
			},
		},
		recover:{
			label:"Recovery action",
			list:"party",
			inputs:{healed:{label:"HP healed",type:INTEGER,default:0,min:0},spent:{label:"Energy spent (below 0 if gained)",type:INTEGER,default:0}},
			reads:["character_name","party","party.energy","party.energy_max","party.fullness","party.fullness_max","party.hp","party.hp_max","party.hydration","party.hydration_max","party.overfull"],
			own:["party.called","party.energy","party.energy_max","party.fainted","party.hp","party.hp_max","party.nickname","party.recoveries"],
			writes:["party.energy","party.fullness","party.hp","party.hydration"],
			writesOwn:["party.energy","party.hp","party.recoveries"],
			adds:["party"],
			steps:(c,v,run)=>{
				for(const $each of c.items("party").filter(($each)=>fieldOf($each,"overfull",false))){
					run.set($each,"hp",lowest([fieldOf($each,"hp",0),fieldOf($each,"hp_max",0)]));
					run.set($each,"energy",lowest([fieldOf($each,"energy",0),fieldOf($each,"energy_max",0)]));
					run.set($each,"fullness",lowest([fieldOf($each,"fullness",0),fieldOf($each,"fullness_max",0)]));
					run.set($each,"hydration",lowest([fieldOf($each,"hydration",0),fieldOf($each,"hydration_max",0)]));
				}
				if(v.row.get("fainted")){
					run.forbid(v.row.get("called")+" has fainted.");
				}
				if(compare(v.row.get("recoveries"),1)<0){
					run.forbid(v.row.get("called")+" has no recovery action left until the next round ends.");
				}
				if(compare(v.row.get("energy"),v.spent)<0){
					run.forbid(v.row.get("called")+" has only "+digits(v.row.get("energy"))+" energy.");
				}
				run.set(v.row,"hp",add(v.row.get("hp"),v.healed));
				run.set(v.row,"energy",subtract(v.row.get("energy"),v.spent));
				run.set(v.row,"recoveries",subtract(v.row.get("recoveries"),1));
			},
			card:{
				title:(c,v)=>"Recovery action",
				subtitle:(c,v)=>v.row.get("nickname"),
				lines:[
					{label:"HP",value:(c,v)=>digits(v.row.get("hp"))},
					{label:"Energy",value:(c,v)=>digits(v.row.get("energy"))},
					{label:"Recovery actions left",value:(c,v)=>digits(v.row.get("recoveries"))},
				],
			},
		},
		next_round:{
			label:"Next round",
			inputs:{},
			reads:["areas","bag","bag.count","bag.fills","bag.title","bag_capacity","bag_used","bypass","cc","character_name","country","crossed","crossing","day","ended","explored_lately","fresh_trail","ground","heading","hidden_sites","hidden_sites.hidden_x","hidden_sites.hidden_y","in_dungeon","koc","last_round","map_size","next_x","next_y","over","party","party.activity","party.awake","party.burned","party.called","party.collapse","party.energy","party.energy_max","party.fainted","party.fullness","party.fullness_max","party.has_food","party.has_slept","party.held","party.hp","party.hp_max","party.hydration","party.hydration_max","party.inorganic","party.nibbled","party.overfull","party.poison","party.properties","party.recoveries","party.sleep_wait","party.sluggish","party.species","party.uncharged","party_x","party_y","recent_trail","rounds_played","sites","sites.site_name","sites.site_x","sites.site_y","square_ahead","started","terrain","terrain.kind","terrain.patch_x","terrain.patch_y","time_of_day","trail","uc","weather","weather_ahead","weather_each_round"],
			writes:["areas","bag.count","bypass","crossed","crossing","ended","explored_lately","fresh_trail","ground","heading","hidden_sites","in_dungeon","party.activity","party.awake","party.burned","party.energy","party.fullness","party.has_food","party.has_slept","party.hp","party.hydration","party.nibbled","party.poison","party.recoveries","party.uncharged","party_x","party_y","rounds_played","terrain","trail","weather","weather_ahead"],
			saves:["hidden_sites.hidden_x","hidden_sites.hidden_y","terrain.kind","terrain.patch_x","terrain.patch_y"],
			adds:["bag","sites","terrain"],
			blanks:{
				doing:"",
				was_sluggish:false,
				old_hp:0,
				old_energy:0,
				old_fullness:0,
				old_hydration:0,
				effort:0,
				healing:0,
				exposure:0,
				burning:0,
				poisoning:0,
				basking:0,
				snack:0,
				soaking:0,
				cured:[],
				changes:[],
				forage:0,
				best:0,
				find:"",
				thing_name:"",
				worth:0,
				number:0,
				pile:null,
				seen:"",
				is_new:false,
				rewarded:false,
				to_x:0,
				to_y:0,
				sky_roll:0,
				reached:0,
				skies:[],
				which_sky:0,
				drawn:"",
				"forage.natural":0,
				"forage.faces":[],
				"forage.dropped":[],
				"sky_roll.natural":0,
				"sky_roll.faces":[],
				"sky_roll.dropped":[],
				"which_sky.natural":0,
				"which_sky.faces":[],
				"which_sky.dropped":[],
			},
			steps:(c,v,run)=>{
				if(c.get("over")){
					run.forbid("The expedition is over, and its rewards are paid.");
				}
				if(!c.get("started")){
					run.forbid("Press Start expedition first.");
				}
				if(!truth(c.items("party"))){
					run.forbid("Add a Pok\u00e9mon to the party first.");
				}
				if(compare(c.items("party").length,3)>0){
					run.forbid("A trainer brings at most "+digits(3)+" Pok\u00e9mon.");
				}
				for(const $each of c.items("party").filter(($each)=>fieldOf($each,"overfull",false))){
					run.set($each,"hp",lowest([fieldOf($each,"hp",0),fieldOf($each,"hp_max",0)]));
					run.set($each,"energy",lowest([fieldOf($each,"energy",0),fieldOf($each,"energy_max",0)]));
					run.set($each,"fullness",lowest([fieldOf($each,"fullness",0),fieldOf($each,"fullness_max",0)]));
					run.set($each,"hydration",lowest([fieldOf($each,"hydration",0),fieldOf($each,"hydration_max",0)]));
				}
				v.moving=!same(c.get("heading"),"stay");
				v.rounds_needed=c.get("bypass")?1:TABLES.grounds.cell(c.get("ground"),"rounds");
				v.rounds_done=same(c.get("crossing"),c.get("square_ahead"))?c.get("crossed"):0;
				v.energy_needed=multiply(15,highest([1,subtract(v.rounds_needed,v.rounds_done)]));
				v.arriving=v.moving&&(compare(add(v.rounds_done,1),v.rounds_needed)>=0);
				if(v.moving){
					if(c.get("in_dungeon")){
						run.forbid("In a dungeon, use Step to move. To pass a round there, set the heading to Stay.");
					}
					if((compare(lowest([c.get("next_x"),c.get("next_y")]),1)<0)||(compare(highest([c.get("next_x"),c.get("next_y")]),c.get("map_size"))>0)){
						run.forbid("That is off the edge of the map.");
					}
					if(compare(v.rounds_needed,1)<0){
						run.forbid("That ground is impassable without a move that gets past it.");
					}
					if(truth(c.items("party"))&&c.items("party").map(($each)=>fieldOf($each,"fainted",false)).every(truth)){
						run.forbid("Every Pok\u00e9mon has fainted.");
					}
				}
				for(const $member of c.items("party").filter(($member)=>!fieldOf($member,"fainted",false))){
					if(v.moving&&(compare(fieldOf($member,"energy",0),v.energy_needed)<0)){
						run.forbid(fieldOf($member,"called","")+" has "+digits(fieldOf($member,"energy",0))+" energy, and this move takes "+digits(v.energy_needed)+".");
					}
					if((!v.moving)&&(compare(add(fieldOf($member,"energy",0),TABLES.activities.cell(fieldOf($member,"activity",""),"energy")),0)<0)){
						run.forbid(fieldOf($member,"called","")+" has "+digits(fieldOf($member,"energy",0))+" energy, and that takes "+digits(negate(TABLES.activities.cell(fieldOf($member,"activity",""),"energy")))+".");
					}
					if(((!v.moving)&&same(fieldOf($member,"activity",""),"sleep"))&&(compare(fieldOf($member,"sleep_wait",0),0)>0)){
						run.forbid(fieldOf($member,"called","")+" cannot sleep for another "+digits(multiply(fieldOf($member,"sleep_wait",0),6))+" hours.");
					}
				}
				v.heading_line="Day "+digits(c.get("day"))+", "+TABLES.times_of_day.cell(c.get("time_of_day"),"name");
				v.sky=c.get("weather");
				for(const $member of c.items("party").filter(($member)=>!fieldOf($member,"fainted",false))){
					v.doing=v.moving?"busy":fieldOf($member,"activity","");
					v.was_sluggish=fieldOf($member,"sluggish",false);
					v.old_hp=fieldOf($member,"hp",0);
					v.old_energy=fieldOf($member,"energy",0);
					v.old_fullness=fieldOf($member,"fullness",0);
					v.old_hydration=fieldOf($member,"hydration",0);
					v.effort=v.moving?-15:(same(v.doing,"sleep")?subtract(fieldOf($member,"energy_max",0),fieldOf($member,"energy",0)):TABLES.activities.cell(v.doing,"energy"));
					v.healing=same(v.doing,"sleep")?highest([20,highest(fieldOf($member,"properties",[]).map(($trait)=>TABLES.traits.cell($trait,"sleep_healing")))]):(same(v.doing,"idle")?sum(fieldOf($member,"properties",[]).map(($trait)=>TABLES.traits.cell($trait,"idle_healing"))):0);
					v.exposure=floor(divide(add(FUNCTIONS.weather_damage(c,$member,c.get("weather")),FUNCTIONS.weather_damage(c,$member,v.arriving?c.get("weather_ahead"):c.get("weather"))),2));
					v.burning=fieldOf($member,"burned",false)?FUNCTIONS.lingering(c,$member,30):0;
					v.poisoning=among("immunity",fieldOf($member,"properties",[]))?0:FUNCTIONS.lingering(c,$member,TABLES.poisons.cell(fieldOf($member,"poison",""),"damage"));
					v.basking=same(v.doing,"synthesis")?TABLES.weathers.cell(c.get("weather"),"synthesis"):0;
					v.snack=((compare(TABLES.held_items.cell(fieldOf($member,"held",""),"feeds_every"),0)>0)&&(compare(add(fieldOf($member,"nibbled",0),1),TABLES.held_items.cell(fieldOf($member,"held",""),"feeds_every"))>=0))?1:0;
					v.soaking=sum(fieldOf($member,"properties",[]).map(($trait)=>same(c.get("weather"),"rain")?TABLES.traits.cell($trait,"rain_hydration"):(same(c.get("weather"),"sun")?TABLES.traits.cell($trait,"sun_hydration"):0)));
					v.cured=[fieldOf($member,"burned",false)?"burn":"",truth(fieldOf($member,"poison",""))?"poison":""];
					run.set($member,"hp",subtract(subtract(subtract(add(fieldOf($member,"hp",0),v.healing),v.exposure),v.burning),v.poisoning));
					run.set($member,"energy",add(fieldOf($member,"energy",0),v.effort));
					run.set($member,"burned",false);
					run.set($member,"poison","");
					run.set($member,"awake",same(v.doing,"sleep")?0:add(fieldOf($member,"awake",0),1));
					run.set($member,"has_slept",fieldOf($member,"has_slept",false)||same(v.doing,"sleep"));
					run.set($member,"activity",same(v.doing,"sleep")?"idle":fieldOf($member,"activity",""));
					run.set($member,"nibbled",((compare(TABLES.held_items.cell(fieldOf($member,"held",""),"feeds_every"),0)>0)&&same(v.snack,0))?add(fieldOf($member,"nibbled",0),1):0);
					run.set($member,"recoveries",2);
					if(fieldOf($member,"inorganic",false)){
						run.set($member,"uncharged",add(fieldOf($member,"uncharged",0),1));
					}else{
						run.set($member,"fullness",add(add(subtract(fieldOf($member,"fullness",0),1),v.basking),v.snack));
						run.set($member,"hydration",add(subtract(fieldOf($member,"hydration",0),1),v.soaking));
					}
					v.changes=[FUNCTIONS.change(c,"HP",v.old_hp,fieldOf($member,"hp",0),[FUNCTIONS.cause(c,v.healing,"rest"),FUNCTIONS.cause(c,negate(v.exposure),"weather"),FUNCTIONS.cause(c,negate(v.burning),"burn"),FUNCTIONS.cause(c,negate(v.poisoning),"poison")]),FUNCTIONS.change(c,"energy",v.old_energy,fieldOf($member,"energy",0),[FUNCTIONS.cause(c,v.effort,v.moving?"moving":TABLES.activities.cell(v.doing,"name"))]),fieldOf($member,"inorganic",false)?"":FUNCTIONS.change(c,"fullness",v.old_fullness,fieldOf($member,"fullness",0),[FUNCTIONS.cause(c,-1,"time"),FUNCTIONS.cause(c,v.basking,"Synthesis"),FUNCTIONS.cause(c,v.snack,"Leftovers")]),fieldOf($member,"inorganic",false)?"":FUNCTIONS.change(c,"hydration",v.old_hydration,fieldOf($member,"hydration",0),[FUNCTIONS.cause(c,-1,"time"),FUNCTIONS.cause(c,v.soaking,TABLES.weathers.cell(c.get("weather"),"name"))]),v.cured.some(truth)?("its "+v.cured.filter(Boolean).join(" and ")+" wore off"):"",(fieldOf($member,"inorganic",false)&&(!fieldOf($member,"fainted",false)))?"needs a charge":"",same(fieldOf($member,"sluggish",false),v.was_sluggish)?"":(fieldOf($member,"sluggish",false)?"turns sluggish":"wakes refreshed")];
					run.say(66,fieldOf($member,"called","")+": "+otherwise(v.changes.filter(Boolean).join("; "),()=>"no change")+".");
					if(fieldOf($member,"fainted",false)){
						run.say(68,fieldOf($member,"called","")+" faints from "+fieldOf($member,"collapse","")+"!");
					}
					if(same(v.doing,"search")&&(!fieldOf($member,"fainted",false))){
						run.roll("forage",()=>add(run.dice(1,20,""),TABLES.difficulties.cell(c.get("country"),"forage")));
						v.best=highest(TABLES.foods.ids.filter(($each)=>compare(TABLES.foods.cell($each,"found_on"),v.forage)<=0).map(($each)=>TABLES.foods.cell($each,"found_on")));
						v.find=nth(TABLES.foods.ids.filter(($each)=>same(TABLES.foods.cell($each,"found_on"),v.best)&&(compare(v.best,0)>0)),1,"");
						if(!truth(v.find)){
							run.say(74,fieldOf($member,"called","")+" finds no food (search "+digits(v.forage)+").");
						}else{
							if(compare(add(c.get("bag_used"),FUNCTIONS.food_space(c,TABLES.foods.cell(v.find,"fullness"))),c.get("bag_capacity"))>0){
								run.say(76,fieldOf($member,"called","")+" finds food ("+TABLES.foods.cell(v.find,"name")+"), but the bag is full.");
							}else{
								v.thing_name=TABLES.foods.cell(v.find,"name");
								v.worth=TABLES.foods.cell(v.find,"fullness");
								v.number=1;
								v.pile=nth(c.items("bag").filter(($thing)=>same(fieldOf($thing,"title",""),v.thing_name)&&same(fieldOf($thing,"fills",0),v.worth)),1,null);
								if(truth(v.pile)){
									run.set(v.pile,"count",floor(add(fieldOf(v.pile,"count",0),v.number)));
								}else{
									run.add("bag",{
										food:nth(TABLES.foods.ids.filter(($each)=>same(TABLES.foods.cell($each,"name"),v.thing_name)),1,""),
										title:v.thing_name,
										fills:floor(v.worth),
										count:floor(v.number),
									});
								}
								run.say(84,fieldOf($member,"called","")+" finds food: "+TABLES.foods.cell(v.find,"name")+" (search "+digits(v.forage)+").");
							}
						}
						for(const $secret of c.items("hidden_sites").filter(($secret)=>compare(highest([abs(subtract(fieldOf($secret,"hidden_x",0),c.get("party_x"))),abs(subtract(fieldOf($secret,"hidden_y",0),c.get("party_y")))]),1)<=0)){
							run.add("sites",{site_name:"Dungeon "+digits(add(c.items("sites").length,1)),site_x:fieldOf($secret,"hidden_x",0),site_y:fieldOf($secret,"hidden_y",0)});
							run.say(87,fieldOf($member,"called","")+" finds a dungeon at column "+digits(fieldOf($secret,"hidden_x",0))+", row "+digits(fieldOf($secret,"hidden_y",0))+"!");
							run.remove($secret);
						}
					}
				}
				if(v.moving){
					v.seen=c.get("ground");
					if(!same(v.seen,FUNCTIONS.ground_at(c,c.get("next_x"),c.get("next_y")))){
						for(const $patch of c.items("terrain").filter(($patch)=>same(fieldOf($patch,"patch_x",0),c.get("next_x"))&&same(fieldOf($patch,"patch_y",0),c.get("next_y")))){
							run.remove($patch);
						}
						if(!same(v.seen,"open")){
							run.add("terrain",{patch_x:c.get("next_x"),patch_y:c.get("next_y"),kind:v.seen});
						}
					}
				}
				if(v.arriving){
					v.is_new=!c.get("trail").includes(c.get("square_ahead"));
					v.rewarded=v.is_new&&(!c.get("explored_lately"));
					if(v.is_new){
						run.set(c.top,"trail",c.get("trail")+c.get("square_ahead"));
					}
					if(v.is_new&&(!c.get("recent_trail").includes(c.get("square_ahead")))){
						run.set(c.top,"fresh_trail",c.get("fresh_trail")+c.get("square_ahead"));
					}
					run.say(103,"The party moves "+TABLES.headings.cell(c.get("heading"),"name")+" to column "+digits(c.get("next_x"))+", row "+digits(c.get("next_y"))+(v.rewarded?", a new area":(v.is_new?", which was explored too lately to count":""))+".");
					v.to_x=c.get("next_x");
					v.to_y=c.get("next_y");
					run.set(c.top,"areas",add(c.get("areas"),v.rewarded?1:0));
					run.set(c.top,"weather",c.get("weather_ahead"));
					run.set(c.top,"party_x",floor(v.to_x));
					run.set(c.top,"party_y",floor(v.to_y));
					run.set(c.top,"heading","stay");
					run.set(c.top,"crossed",0);
					run.set(c.top,"bypass",false);
					run.set(c.top,"ground",FUNCTIONS.ground_at(c,c.get("party_x"),c.get("party_y")));
					run.set(c.top,"weather_ahead",c.get("weather"));
					run.set(c.top,"explored_lately",c.get("recent_trail").includes(FUNCTIONS.square(c,c.get("party_x"),c.get("party_y"))));
					if(truth(FUNCTIONS.site_at(c,c.get("party_x"),c.get("party_y")))){
						run.say(117,otherwise(fieldOf(FUNCTIONS.site_at(c,c.get("party_x"),c.get("party_y")),"site_name",""),()=>"A dungeon")+" is here.");
					}
				}else{
					run.set(c.top,"crossed",floor(v.moving?add(v.rounds_done,1):0));
					run.set(c.top,"crossing",c.get("square_ahead"));
					if(v.moving){
						run.say(121,"The party is partway across difficult ground. Keep the heading to finish.");
					}
				}
				run.set(c.top,"rounds_played",add(c.get("rounds_played"),1));
				run.set(c.top,"ended",compare(c.get("rounds_played"),c.get("last_round"))>=0);
				if(c.get("over")){
					run.set(c.top,"in_dungeon",false);
				}
				if(c.get("weather_each_round")&&(!c.get("over"))){
					run.roll("sky_roll",()=>add(run.dice(1,20,""),TABLES.difficulties.cell(c.get("country"),"danger")));
					v.reached=highest(TABLES.weathers.ids.filter(($each)=>compare(TABLES.weathers.cell($each,"rolled_on"),v.sky_roll)<=0).map(($each)=>TABLES.weathers.cell($each,"rolled_on")));
					v.skies=TABLES.weathers.ids.filter(($each)=>same(TABLES.weathers.cell($each,"rolled_on"),v.reached));
					if(compare(v.skies.length,1)>0){
						run.roll("which_sky",()=>run.dice(1,v.skies.length,""));
					}
					v.drawn=nth(v.skies,floor(highest([1,v.which_sky])),"");
					run.set(c.top,"weather",v.drawn);
					run.say(134,"Weather for the coming round: "+TABLES.weathers.cell(c.get("weather"),"name")+".");
				}
				if(same(c.get("time_of_day"),nth(TABLES.times_of_day.ids,1,""))&&(!c.get("over"))){
					for(const $member of c.items("party").filter(($member)=>(among("food_maker",fieldOf($member,"properties",[]))&&(!fieldOf($member,"has_food",false)))&&(!fieldOf($member,"fainted",false)))){
						run.set($member,"has_food",true);
						run.say(138,fieldOf($member,"called","")+" has a new food ready.");
					}
				}
			},
			card:{
				title:(c,v)=>v.heading_line,
				subtitle:(c,v)=>"Round "+digits(c.get("rounds_played"))+" of "+digits(c.get("last_round"))+" \u00b7 "+TABLES.weathers.cell(v.sky,"name"),
				banner:(c,v)=>c.get("over")?"The expedition is over":"",
				colour:(c,v)=>TABLES.weathers.cell(v.sky,"colour"),
				lines:[
					{label:"KOC for each Pok\u00e9mon",when:(c,v)=>c.get("over"),value:(c,v)=>digits(c.get("koc"))},
					{label:"CC for the trainer",when:(c,v)=>c.get("over"),value:(c,v)=>digits(c.get("cc"))},
					{label:"UC for the referee",when:(c,v)=>c.get("over"),value:(c,v)=>digits(c.get("uc"))},
				],
			},
		},
		roll_weather:{
			label:"Roll weather",
			inputs:{},
			reads:["character_name","country","day","heading","in_dungeon","over","started","time_of_day","weather","weather_ahead"],
			writes:["weather","weather_ahead"],
			blanks:{which_sky:0,"sky_roll.natural":0,"sky_roll.faces":[],"sky_roll.dropped":[],"which_sky.natural":0,"which_sky.faces":[],"which_sky.dropped":[]},
			steps:(c,v,run)=>{
				if(c.get("over")){
					run.forbid("The expedition is over, and its rewards are paid.");
				}
				if(!c.get("started")){
					run.forbid("Press Start expedition first.");
				}
				run.roll("sky_roll",()=>add(run.dice(1,20,""),TABLES.difficulties.cell(c.get("country"),"danger")));
				v.reached=highest(TABLES.weathers.ids.filter(($each)=>compare(TABLES.weathers.cell($each,"rolled_on"),v.sky_roll)<=0).map(($each)=>TABLES.weathers.cell($each,"rolled_on")));
				v.skies=TABLES.weathers.ids.filter(($each)=>same(TABLES.weathers.cell($each,"rolled_on"),v.reached));
				if(compare(v.skies.length,1)>0){
					run.roll("which_sky",()=>run.dice(1,v.skies.length,""));
				}
				v.drawn=nth(v.skies,floor(highest([1,v.which_sky])),"");
				v.ahead=(!same(c.get("heading"),"stay"))&&(!c.get("in_dungeon"));
				if(v.ahead){
					run.set(c.top,"weather_ahead",v.drawn);
				}else{
					run.set(c.top,"weather",v.drawn);
				}
				if(compare(TABLES.weathers.cell(v.drawn,"damage"),0)>0){
					run.say(15,"It deals "+digits(TABLES.weathers.cell(v.drawn,"damage"))+" damage a round, but spares "+TABLES.weathers.cell(v.drawn,"spares").map(($item)=>TABLES.types.cell($item,"name")).filter(Boolean).join(", ")+" types.");
				}
			},
			card:{
				title:(c,v)=>v.ahead?"Weather ahead":"Weather",
				subtitle:(c,v)=>"Day "+digits(c.get("day"))+", "+TABLES.times_of_day.cell(c.get("time_of_day"),"name"),
				banner:(c,v)=>TABLES.weathers.cell(v.drawn,"name"),
				colour:(c,v)=>TABLES.weathers.cell(v.drawn,"colour"),
				lines:[{label:"Total",result:"sky_roll",value:(c,v)=>digits(v.sky_roll)}],
				dice:{sky_roll:{label:"Weather"},which_sky:{label:"Which kind"}},
			},
		},
		roll_encounter:{
			label:"Roll an encounter",
			inputs:{
				habitat:{label:"Only of this type",type:CHOICE,default:"",table:TABLES.types,optional:true,stored:"roll_encounter_habitat"},
				certain:{label:"One is sure to appear",type:BOOLEAN,default:false,stored:"roll_encounter_certain"},
			},
			reads:["character_name","country","day","in_dungeon","over","party","party.called","party.fainted","party.senses","party_x","party_y","sites","sites.looted_lately","sites.site_x","sites.site_y","started","time_of_day"],
			blanks:{
				chance:0,
				locals:[],
				which:0,
				temper:0,
				wild:"",
				worst:0,
				mood:"",
				"chance.natural":0,
				"chance.faces":[],
				"chance.dropped":[],
				"which.natural":0,
				"which.faces":[],
				"which.dropped":[],
				"temper.natural":0,
				"temper.faces":[],
				"temper.dropped":[],
			},
			steps:(c,v,run)=>{
				if(c.get("over")){
					run.forbid("The expedition is over, and its rewards are paid.");
				}
				if(!c.get("started")){
					run.forbid("Press Start expedition first.");
				}
				if(c.get("in_dungeon")&&fieldOf(FUNCTIONS.site_at(c,c.get("party_x"),c.get("party_y")),"looted_lately",false)){
					run.forbid("This dungeon was looted too lately for its Pok\u00e9mon to be back.");
				}
				if(!v.certain){
					run.roll("chance",()=>add(run.dice(1,20,""),TABLES.difficulties.cell(c.get("country"),"danger")));
				}
				v.met=v.certain||(compare(v.chance,13)>=0);
				if(v.met){
					v.locals=TABLES.pokedex.ids.filter(($each)=>(same(TABLES.pokedex.cell($each,"standing"),"ordinary")&&((!truth(v.habitat))||among(v.habitat,[TABLES.pokedex.cell($each,"type1"),TABLES.pokedex.cell($each,"type2")])))&&(same(TABLES.difficulties.cell(c.get("country"),"wildlife"),"any")||same(compare(TABLES.pokedex.cell($each,"evolves_to").length,0)>0,same(TABLES.difficulties.cell(c.get("country"),"wildlife"),"young"))));
					run.roll("which",()=>run.dice(1,v.locals.length,""));
					run.roll("temper",()=>add(run.dice(1,20,""),TABLES.difficulties.cell(c.get("country"),"danger")));
					v.wild=nth(v.locals,floor(v.which),"");
					v.worst=highest(TABLES.moods.ids.filter(($each)=>compare(TABLES.moods.cell($each,"rolled_on"),v.temper)<=0).map(($each)=>TABLES.moods.cell($each,"rolled_on")));
					v.mood=nth(TABLES.moods.ids.filter(($each)=>same(TABLES.moods.cell($each,"rolled_on"),v.worst)),1,"");
					run.say(16,TABLES.moods.cell(v.mood,"manner"));
					for(const $member of c.items("party").filter(($member)=>truth(fieldOf($member,"senses",[]))&&(!fieldOf($member,"fainted",false)))){
						run.say(18,fieldOf($member,"called","")+" may notice it first: "+fieldOf($member,"senses",[]).map(($item)=>TABLES.traits.cell($item,"name")).filter(Boolean).join(", ")+".");
					}
				}
			},
			card:{
				title:(c,v)=>v.met?("Wild "+TABLES.pokedex.cell(v.wild,"name")):"Nothing stirs",
				subtitle:(c,v)=>"Day "+digits(c.get("day"))+", "+TABLES.times_of_day.cell(c.get("time_of_day"),"name"),
				banner:(c,v)=>TABLES.moods.cell(v.mood,"attacks")?"Hostile":"",
				colour:(c,v)=>TABLES.types.cell(TABLES.pokedex.cell(v.wild,"type1"),"colour"),
				whisper:(c,v)=>true,
				lines:[
					{label:"Encounter",result:"chance",value:(c,v)=>digits(v.chance),detail:(c,v)=>"needs "+digits(13)},
					{
						label:"Type",
						when:(c,v)=>v.met,
						value:(c,v)=>[TABLES.types.cell(TABLES.pokedex.cell(v.wild,"type1"),"name"),TABLES.types.cell(TABLES.pokedex.cell(v.wild,"type2"),"name")].filter(Boolean).join("/"),
					},
					{label:"Mood",result:"mood",value:(c,v)=>TABLES.moods.cell(v.mood,"name")},
				],
				dice:{chance:{label:"Encounter"},which:{label:"Species"},temper:{label:"Mood"}},
			},
		},
		rp_show_party:{
			label:"Party",
			list:"party",
			inputs:{},
			reads:["character_name","party"],
			own:["party.ability","party.activity","party.awake","party.burned","party.collapse","party.energy","party.energy_max","party.fainted","party.full_energy","party.full_hp","party.fullness","party.fullness_max","party.has_food","party.held","party.hp","party.hp_max","party.hydration","party.hydration_max","party.inorganic","party.nickname","party.overfull","party.poison","party.properties","party.recoveries","party.second_ability","party.senses","party.size_class","party.sleep_wait","party.sluggish","party.species","party.uncharged"],
			isForgotten:true,
			isTitledByRow:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("nickname"),
				subtitle:(c,v)=>"Party",
				text:(c,v)=>[v.row.get("fainted")?("Fainted from "+v.row.get("collapse")):"",v.row.get("overfull")?"Above its maximum":"",v.row.get("sluggish")?"Sluggish":"",(v.row.get("inorganic")&&(!v.row.get("fainted")))?("Charge lasts "+digits(multiply(subtract(2,v.row.get("uncharged")),6))+" h"):"",v.row.get("burned")?"Burned":"",truth(v.row.get("poison"))?TABLES.poisons.cell(v.row.get("poison"),"name"):"",((compare(v.row.get("sleep_wait"),0)>0)&&(!v.row.get("fainted")))?("Can sleep in "+digits(multiply(v.row.get("sleep_wait"),6))+" h"):"",truth(TABLES.pokedex.cell(v.row.get("species"),"game_abilities").map(($item)=>TABLES.game_abilities.cell($item,"name")).filter(Boolean).join(", "))?("\ufdd1Its abilities\ufdd1 "+TABLES.pokedex.cell(v.row.get("species"),"game_abilities").map(($item)=>TABLES.game_abilities.cell($item,"name")).filter(Boolean).join(", ")+""):"",truth(v.row.get("properties").filter(($trait)=>!TABLES.traits.cell($trait,"is_sense")).map(($trait)=>TABLES.traits.cell($trait,"name")+": "+TABLES.traits.cell($trait,"effect")).filter(Boolean).join(" "))?("\ufdd1Special\ufdd1 "+v.row.get("properties").filter(($trait)=>!TABLES.traits.cell($trait,"is_sense")).map(($trait)=>TABLES.traits.cell($trait,"name")+": "+TABLES.traits.cell($trait,"effect")).filter(Boolean).join(" ")+""):"",truth(v.row.get("senses").map(($trait)=>TABLES.traits.cell($trait,"name")+": "+TABLES.traits.cell($trait,"effect")).filter(Boolean).join(" "))?("\ufdd1Senses\ufdd1 "+v.row.get("senses").map(($trait)=>TABLES.traits.cell($trait,"name")+": "+TABLES.traits.cell($trait,"effect")).filter(Boolean).join(" ")+""):""].filter(Boolean).join("\n"),
				colour:(c,v)=>TABLES.types.cell(TABLES.pokedex.cell(v.row.get("species"),"type1"),"colour"),
				lines:[
					{label:"Activity",value:(c,v)=>TABLES.activities.cell(v.row.get("activity"),"name")},
					{label:"HP",value:(c,v)=>digits(v.row.get("hp"))+" / "+digits(v.row.get("hp_max"))},
					{label:"Energy",value:(c,v)=>digits(v.row.get("energy"))+" / "+digits(v.row.get("energy_max"))},
					{label:"Fullness",when:(c,v)=>!v.row.get("inorganic"),value:(c,v)=>digits(v.row.get("fullness"))+" / "+digits(v.row.get("fullness_max"))},
					{label:"Hydration",when:(c,v)=>!v.row.get("inorganic"),value:(c,v)=>digits(v.row.get("hydration"))+" / "+digits(v.row.get("hydration_max"))},
					{label:"Species",value:(c,v)=>TABLES.pokedex.cell(v.row.get("species"),"name")},
					{label:"Ability",value:(c,v)=>TABLES.game_abilities.cell(v.row.get("ability"),"name")},
					{label:"Second ability",value:(c,v)=>TABLES.game_abilities.cell(v.row.get("second_ability"),"name")},
					{label:"Held item",value:(c,v)=>TABLES.held_items.cell(v.row.get("held"),"name")},
					{label:"Burned",value:(c,v)=>v.row.get("burned")?"yes":""},
					{label:"Poison",value:(c,v)=>TABLES.poisons.cell(v.row.get("poison"),"name")},
					{label:"Inorganic",value:(c,v)=>v.row.get("inorganic")?"yes":""},
					{label:"Has a food ready",when:(c,v)=>among("food_maker",v.row.get("properties")),value:(c,v)=>v.row.get("has_food")?"yes":""},
					{label:"Full HP",value:(c,v)=>digits(v.row.get("full_hp"))},
					{label:"Full energy",value:(c,v)=>digits(v.row.get("full_energy"))},
					{label:"Size class",value:(c,v)=>digits(v.row.get("size_class"))},
					{label:"Rounds awake",value:(c,v)=>digits(v.row.get("awake"))},
					{label:"Recovery actions left",value:(c,v)=>digits(v.row.get("recoveries"))},
				],
			},
		},
		rp_show_bag:{
			label:"Bag",
			list:"bag",
			inputs:{},
			reads:["bag","character_name"],
			own:["bag.count","bag.fills","bag.food","bag.space","bag.title"],
			isForgotten:true,
			isTitledByRow:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("title"),
				subtitle:(c,v)=>"Bag",
				lines:[
					{label:"Count",value:(c,v)=>digits(v.row.get("count"))},
					{label:"CC each",value:(c,v)=>digits(v.row.get("space"))},
					{label:"Food",value:(c,v)=>TABLES.foods.cell(v.row.get("food"),"name")},
					{label:"Fullness",value:(c,v)=>digits(v.row.get("fills"))},
				],
			},
		},
		rp_show_sites:{
			label:"Dungeons found",
			list:"sites",
			inputs:{},
			reads:["character_name","sites"],
			own:["sites.artifact","sites.artifact_wait","sites.beaten","sites.boss","sites.boss_hp","sites.claimed","sites.looted_lately","sites.site_name","sites.site_x","sites.site_y","sites.usual_hp"],
			isForgotten:true,
			isTitledByRow:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>v.row.get("site_name"),
				subtitle:(c,v)=>"Dungeons found",
				text:(c,v)=>[v.row.get("claimed")?"Artifact taken":"",v.row.get("looted_lately")?("Empty for "+FUNCTIONS.months(c,FUNCTIONS.still_to_wait(c,v.row.get("artifact_wait"),0))):""].filter(Boolean).join("\n"),
				lines:[
					{label:"Boss beaten",value:(c,v)=>v.row.get("beaten")?"yes":""},
					{label:"Column",value:(c,v)=>digits(v.row.get("site_x"))},
					{label:"Row",value:(c,v)=>digits(v.row.get("site_y"))},
					{label:"Boss",value:(c,v)=>v.row.get("boss")},
					{label:"Its usual HP",value:(c,v)=>digits(v.row.get("usual_hp"))},
					{label:"Boss HP",value:(c,v)=>digits(v.row.get("boss_hp"))},
					{label:"Artifact",value:(c,v)=>v.row.get("artifact")},
					{label:"Artifact taken",value:(c,v)=>v.row.get("claimed")?"yes":""},
					{label:"Looted in the last 3 months",value:(c,v)=>v.row.get("looted_lately")?"yes":""},
				],
			},
		},
		rp_show_terrain:{
			label:"Known ground",
			list:"terrain",
			inputs:{},
			reads:["character_name","terrain"],
			own:["terrain.kind","terrain.patch_x","terrain.patch_y"],
			isForgotten:true,
			isTitledByRow:true,
			steps:(c,v,run)=>{},
			card:{
				title:(c,v)=>TABLES.grounds.cell(v.row.get("kind"),"name"),
				subtitle:(c,v)=>"Known ground",
				lines:[{label:"Column",value:(c,v)=>digits(v.row.get("patch_x"))},{label:"Row",value:(c,v)=>digits(v.row.get("patch_y"))}],
			},
		},
	},
	remember:remember,
	news:"Explorer is now at version 1.1. Changed: Bag CC, A move gets us past it, Explored in the last 3 months, Eat and 19 more. New: Draw a new map, Roll the weather after every round, Recent expeditions, Whisper the dungeons and 6 more. See \u201cWhat is new\u201d in the handbook.",
	systems:[{identity:"Pok\u00e9dex",name:"Pok\u00e9dex",version:"1.0",isLibrary:true},{identity:"Explorer",name:"Explorer",version:"1.1"}],
	migrate:migrate,
	migrations:[
		{
			ids:["keep_the_map"],
			system:1,
			old:{},
			isMigration:true,
			blanks:{reach:0},
			steps:(c,v,run)=>{
				run.set(c.top,"started",c.get("started")||(compare(c.get("rounds_played"),0)>0));
				run.set(c.top,"ended",c.get("over"));
				run.set(c.top,"fresh_trail",c.get("trail"));
				if(truth(c.get("recent_trail"))){
					run.add("visits",{squares:c.get("recent_trail"),months_left:3});
				}
				if(c.get("started")||c.get("ended")){
					v.reach=highest([c.get("party_x"),c.get("party_y")].concat(c.items("hidden_sites").map(($secret)=>highest([fieldOf($secret,"hidden_x",0),fieldOf($secret,"hidden_y",0)]))).concat(c.items("sites").map(($site)=>highest([fieldOf($site,"site_x",0),fieldOf($site,"site_y",0)]))));
					run.set(c.top,"map_difficulty",otherwise(nth(TABLES.difficulties.ids.filter(($each)=>(compare((TABLES.difficulties.ids.indexOf($each)+1),(TABLES.difficulties.ids.indexOf(c.get("difficulty"))+1))>=0)&&(compare(TABLES.difficulties.cell($each,"map_size"),v.reach)>=0)),1,""),()=>c.get("difficulty")));
					if(!same(c.get("map_difficulty"),c.get("difficulty"))){
						run.say(9,"This map is too wide for "+TABLES.difficulties.cell(c.get("difficulty"),"name")+", so the expedition counts as "+TABLES.difficulties.cell(c.get("map_difficulty"),"name")+".");
					}
				}
			},
		},
	],
};
const SHEET={
	actions:{
		pack:{buttons:["pack"]},
		eat:{buttons:["eat"]},
		eat_prey:{buttons:["eat-prey"]},
		pack_prey:{buttons:["pack-prey"]},
		start:{buttons:["start"]},
		record_battle:{buttons:["record-battle"]},
		finish:{buttons:["finish"]},
		undo:{buttons:["undo"]},
		whisper_dungeons:{buttons:["whisper-dungeons"]},
		mark_ground:{buttons:["mark-ground"]},
		enter_dungeon:{buttons:["enter-dungeon"]},
		dungeon_step:{buttons:["dungeon-step"]},
		leave_dungeon:{buttons:["leave-dungeon"]},
		claim_artifact:{buttons:["claim-artifact"]},
		water_move:{buttons:["water-move"]},
		freeze_dry:{buttons:["freeze-dry"]},
		give_water:{buttons:["give-water"]},
		drink:{buttons:["drink"]},
		drain:{buttons:["drain"]},
		share_food:{buttons:["share-food"]},
		recharge:{buttons:["recharge"]},
		recover:{buttons:["recover"]},
		next_round:{buttons:["next-round"],handles:{rp_call_next_round:"next-round"}},
		roll_weather:{buttons:["roll-weather"]},
		roll_encounter:{buttons:["roll-encounter"]},
		rp_show_party:{buttons:["rp-show-party"]},
		rp_show_bag:{buttons:["rp-show-bag"]},
		rp_show_sites:{buttons:["rp-show-sites"]},
		rp_show_terrain:{buttons:["rp-show-terrain"]},
	},
	searches:[
		{listId:"party",name:"species",box:"rp_row_find_species",title:"name",table:TABLES.pokedex},
		{listId:"party",name:"ability",box:"rp_row_find_ability",title:"name",table:TABLES.game_abilities},
		{listId:"party",name:"second_ability",box:"rp_row_find_second_ability",title:"name",table:TABLES.game_abilities},
	],
	talk:{ask:ask,roll:roll,post:post,rollOnCard:rollOnCard},
};
watchActions();
watchSearches();
watchEdits();
})();
